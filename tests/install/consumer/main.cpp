#include <cstdio>
#include <exception>

#include "twentyfour/solve.hpp"

int main() {
  try {
    const twentyfour::Answer answer = twentyfour::solve({.numbers = {3, 3, 8, 8}, .target = 24});
    std::puts(answer.expression ? answer.expression->to_string().c_str() : "impossible");
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
  }
}
