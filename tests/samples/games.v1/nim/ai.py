class Computer:
    def choose_move(self, left):
        yield 0
        return str(left % 3 or 1)
