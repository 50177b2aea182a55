game: ../game.cpp sprites.h
	$(CXX) -std=c++20 -I. $< -o $@ $$(pkg-config --cflags --libs runlet-core)

sprites.h:
	runlet pack ../art --format bgra32 -o $@ --depfile sprites.d

-include sprites.d
