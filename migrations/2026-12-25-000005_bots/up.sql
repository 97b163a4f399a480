-- The built-in bots. Logs name them by these ids, which the server knows too.
INSERT INTO users (id, username, kind, created_at) VALUES
    ('bcf92b73-d632-407d-9960-bbabf345290d', 'bot-random', 'builtin', now()),
    ('2974549a-643f-4986-979d-27abc80e6938', 'bot-novice', 'builtin', now()),
    ('b7591cfa-6fd4-40e6-bf98-01c89fddf694', 'bot-expert', 'builtin', now());
