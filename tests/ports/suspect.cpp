// A Windows program that misbehaves as its first argument says, for `twentyfour test` to run.
#include <process.h>
#include <windows.h>

#include <cstdio>
#include <string_view>

int main(int count, char** words) {
  const std::string_view deed = count > 1 ? words[1] : "";
  if (deed == "echo") {
    for (int index = 2; index < count; ++index) std::printf("[%s]", words[index]);
  } else if (deed == "divide") {
    const volatile int zero = count - 2;
    return 24 / zero;
  } else if (deed == "flood") {
    while (std::puts("24") >= 0) {
    }
  } else if (deed == "hang") {
    _spawnl(P_DETACH, words[0], "suspect", "linger", words[2], nullptr);
    Sleep(60'000);
  } else if (deed == "linger") {
    std::fclose(std::fopen(words[2], "w"));
    Sleep(60'000);
  } else {
    return 3;
  }
}
