//! The tables that Diesel's query builder is used on. The migrations say what the columns mean.

diesel::table! {
    installation (one) {
        one -> Bool,
        jwt_secret -> Nullable<Text>,
        names_epoch -> BigInt,
    }
}

diesel::table! {
    users {
        id -> Uuid,
        username -> Text,
        kind -> Text,
        password_hash -> Nullable<Text>,
        created_at -> Timestamptz,
        suspended -> Bool,
        deleted -> Bool,
        admin -> Bool,
        recovery_sha256 -> Nullable<Binary>,
        generation -> Integer,
        spared_session -> Nullable<Uuid>,
        seal_setups -> Bool,
        suspension_reason -> Nullable<Text>,
        suspended_until -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    sessions {
        id -> Uuid,
        user_id -> Uuid,
        expires_at -> Timestamptz,
    }
}

diesel::table! {
    program_tokens {
        id -> Uuid,
        user_id -> Uuid,
        number -> BigInt,
        name -> Text,
        created_at -> Timestamptz,
        scopes -> Text,
        expires_at -> Nullable<Timestamptz>,
        last_used_at -> Nullable<Timestamptz>,
        app -> Nullable<Text>,
        code_sha256 -> Nullable<Binary>,
        pending -> Bool,
    }
}
