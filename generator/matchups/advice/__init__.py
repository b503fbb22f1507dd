"""What is drawn from the fights: roles, answers, best armies, prices and changes."""
