//! The tables that Diesel's query builder is used on. The migrations say what the columns mean.

diesel::table! {
    events (game_id, seq) {
        game_id -> Uuid,
        seq -> Integer,
        format -> SmallInt,
        at -> Nullable<Timestamptz>,
        // A `json` column, which PostgreSQL sends as its text.
        event -> Text,
    }
}

// Diesel takes 32 columns at most, so those that only plain SQL uses are left out.
diesel::table! {
    games {
        id -> Uuid,
        number -> BigInt,
        ruleset -> Text,
        visibility -> Text,
        imported -> Bool,
        rated -> Bool,
        created_at -> Timestamptz,
        rematch_of -> Nullable<Uuid>,
        tournament_id -> Nullable<Uuid>,
        red_name -> Nullable<Text>,
        blue_name -> Nullable<Text>,
        version -> Integer,
        status -> Text,
        red -> Nullable<Uuid>,
        blue -> Nullable<Uuid>,
        red_ready -> Bool,
        blue_ready -> Bool,
        ply -> Integer,
        draw_offer -> Nullable<Text>,
        red_ms -> Nullable<BigInt>,
        blue_ms -> Nullable<BigInt>,
        deadline -> Nullable<Timestamptz>,
        winner -> Nullable<Text>,
        reason -> Nullable<Text>,
        finished_at -> Nullable<Timestamptz>,
        to_move -> Nullable<Uuid>,
        awaits_bot -> Bool,
        clock_runs -> Bool,
        stage -> Text,
        claimable_at -> Nullable<Timestamptz>,
        aborted_by -> Nullable<Text>,
        sealed -> Bool,
    }
}

diesel::table! {
    idempotency_keys (user_id, key) {
        user_id -> Uuid,
        key -> Binary,
        request_sha256 -> Binary,
        game_id -> Uuid,
        created_game -> Bool,
        expires_at -> Timestamptz,
    }
}

diesel::allow_tables_to_appear_in_same_query!(events, games);
