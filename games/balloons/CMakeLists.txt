eggs_game(balloons DEPENDS kit)
