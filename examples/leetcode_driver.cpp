// Runs a solution of LeetCode 679 as a program. Paste your class over the one below, and then:
//   twentyfour test --problem leetcode679 leetcode_driver.cpp
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;  // LeetCode does this too.

class Solution {
 public:
  bool judgePoint24(vector<int>& cards) { return makes24({cards.begin(), cards.end()}); }

 private:
  bool makes24(const vector<double>& values) {
    if (values.size() == 1) return abs(values[0] - 24) < 1e-6;
    for (size_t i = 0; i < values.size(); ++i) {
      for (size_t j = 0; j < values.size(); ++j) {
        if (i == j) continue;
        vector<double> rest = values;
        rest.erase(rest.begin() + max(i, j));
        const double a = values[i];
        const double b = values[j];
        for (const double made : {a + b, a - b, a * b, a / b}) {
          rest[min(i, j)] = made;
          if (isfinite(made) && makes24(rest)) return true;
        }
      }
    }
    return false;
  }
};

int main() {
  for (vector<int> cards(4); cin >> cards[0] >> cards[1] >> cards[2] >> cards[3]; cards.resize(4)) {
    cout << (Solution().judgePoint24(cards) ? "true" : "false") << '\n';
  }
}
