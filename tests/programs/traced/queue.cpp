// A search that tells of its queue and its distances.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  std::vector<std::string> grid(rows);
  std::queue<std::vector<int>> todo;
  auto reach = [&](int r, int c, int d) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '*') return;
    grid[r][c] = '*';
    todo.push({r, c, d});
    std::cerr << "@dist " << r << ' ' << c << ' ' << d << '\n';
    std::cerr << "@queue " << r << ' ' << c << '\n';
  };
  for (auto& row : grid) std::cin >> row;
  for (int r = 0; r < rows; r++) reach(r, static_cast<int>(grid[r].find('M')), 0);
  int farthest = 0;
  for (; !todo.empty(); todo.pop()) {
    int r = todo.front()[0], c = todo.front()[1];
    farthest = todo.front()[2];
    std::cerr << "@-queue " << r << ' ' << c << '\n';
    for (int way : {-1, 1}) reach(r + way, c, farthest + 1), reach(r, c + way, farthest + 1);
  }
  std::cout << farthest << '\n';
}
