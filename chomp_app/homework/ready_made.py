"""The ready-made sets of tasks. Each has a title and a question in texts.py."""

READY_MADE = {
    "two_rows": "2x4; 6,3; 2x7; 9,6",
    "square": "3x3; 5,1,1; 4x4; 6x6",
    "traps": "3,2,1; 4,3,2; 3x4; 5,4,3; 3x5",
    "divisors": "d12; d36; d48; d72",
}
