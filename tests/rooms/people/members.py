"""The member numbers and the browsers of the `roster` fixture."""

ANN, BEN, BOT, CY, DI = range(5)


EVERYONE = {"ann", "ben", "cy", "di"}
