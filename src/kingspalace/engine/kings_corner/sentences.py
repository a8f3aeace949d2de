"""What King's Corner says to its players."""

BLURB = "Build down in red and black, open the corners with kings, and be first to empty your hand."

PILES = ("north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west")
RED = "red"
BLACK = "black"
PICTURE_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}

BAD_NOTATION = '{text} is not a move. Try "play 7D N", "move E N" or "end".'
NOT_IN_HAND = "{card} isn't in your hand."
DOES_NOT_FIT = "{card} can't go on {top}: it needs a {colour} {rank}."
NOTHING_ON_AN_ACE = "{card} can't go on {top}: nothing goes on an ace."
CORNER_NEEDS_KING = "{card} can't open a corner: only a king can."
KING_NEEDS_CORNER = "{card} can't go on an empty side: a king goes in a corner."
PILES_NEVER_MOVE = "Piles don't move under these house rules (move_piles)."
CORNERS_NEVER_MOVE = "The pile under {top} is in a corner, and corners never move."
NOTHING_TO_MOVE = "There is no pile in the {pile} to move."
ONTO_ITSELF = "The pile on {card} is already there."
TO_AN_EMPTY_SIDE = "The pile on {card} can't move to an empty side: only a card from your hand goes there."
MUST_PLAY_CARD = "You can't end your turn yet: {card} can go to the {pile}, and it must."
MUST_MOVE_PILE = "You can't end your turn yet: the pile on {card} can move to the {pile}, and it must."

# {pile} and {side} are filled in once, when the forms are made.
TURNED_UP = "{{cards}} was turned up in the {pile}."
CORNERED = "{{cards}} went to the {pile} corner."
PLAYED = "{{who}} played {{cards}} to the {pile}."
MOVED = "{{who}} moved {{cards}} from the {side} to the {pile}."
ENDED_TURN = "{who} ended the turn."
PASSED = "{who} passed."

LONGEST_TURN = "Longest turn: {who}, with {moves} moves."
BIGGEST_PILE_MOVE = "Biggest pile moved: {who}, with {count} cards."
MOST_KINGS = "Most corners opened: {who}, with {count}."

SHEET_AIM = "The aim"
AIM = "Be the first to play every card in your hand."
SHEET_DEAL = "The deal"
DEAL = "Everyone gets seven cards. Four more go face up around the stock, on the sides. The corners start empty."
SHEET_TURN = "Your turn"
FITTING = "A card goes on one that is a rank higher and the other colour: a red 7 on a black 8."
RANKS = "Kings are high and aces are low. Nothing goes on an ace."
CORNERS = "Only a king opens an empty corner."
EMPTY_SIDES = "An empty side takes any card from your hand but a king. Corners never move, and piles never split."
SHEET_END = "The end"
GOING_OUT = "The game ends the moment that a hand is empty."
BLOCKED = "It also ends when the stock is gone and everyone passes in a row."
POINTS = "A king left in hand costs 10 points, and any other card 1. Fewest points wins."
