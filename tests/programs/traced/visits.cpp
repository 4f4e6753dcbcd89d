// A recursive flood that only says where it is.
#include <cstdio>

static int rows, cols;
static char grid[505][505];

static int flood(int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '*') return 0;
  grid[r][c] = '*';
  std::fprintf(stderr, "@ %d %d\n", r, c);
  return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1);
}

int main() {
  if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
  for (int r = 0; r < rows; r++)
    if (std::scanf("%504s", grid[r]) != 1) return 1;
  for (int cell = 0; cell < rows * cols; cell++)
    if (grid[cell / cols][cell % cols] == 'M') std::printf("%d\n", flood(cell / cols, cell % cols));
}
