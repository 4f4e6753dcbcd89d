// Relaxation that prints all of its distances after each round.
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int rows, cols, round = 0;
  std::cin >> rows >> cols;
  std::string grid, row;
  while (std::cin >> row) grid += row;
  std::vector<int> dist(grid.size(), -1);
  dist[grid.find('M')] = 0;
  for (bool grew = true; grew; round++) {
    grew = false;
    for (int at = 0; at < rows * cols; at++) {
      if (dist[at] != round) continue;
      for (int to : {at - cols, at + cols, at % cols ? at - 1 : -1, (at + 1) % cols ? at + 1 : -1})
        if (to >= 0 && to < rows * cols && grid[to] != '*' && dist[to] < 0) dist[to] = round + 1, grew = true;
    }
    std::cerr << "round " << round << '\n';
    for (int at = 0; at < rows * cols; at++) std::cerr << std::setw(4) << dist[at] << ((at + 1) % cols ? "" : "\n");
  }
  std::cout << round << '\n';
}
