// Opens files with names in several alphabets: given as UTF-8, and as this program's arguments.
// Run it with no argument first, which writes them into the current folder.

#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <fixstep/testing/capture.hpp>

int main(int argc, char** argv) {
    std::vector<std::string> names(argv + 1, argv + argc);
    if (names.empty()) {
        for (const char32_t* name :
             {U"caf\u00E9.txt", U"\u0438\u0433\u0440\u0430 1.txt", U"\u904A\U0001F47B.txt"}) {
            const std::filesystem::path path(name);
            std::ofstream(path) << "16\n";
            const auto utf8 = path.u8string();
            names.emplace_back(utf8.begin(), utf8.end());
        }
    }
    try {
        for (const std::string& name : names) {
            static_cast<void>(fixstep::testing::read_capture(name));
        }
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
    return 0;
}
