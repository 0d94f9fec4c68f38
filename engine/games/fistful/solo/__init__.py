"""The kit: tactics, odds, the coach, the automated Dealer’s know-how and the lesson."""
