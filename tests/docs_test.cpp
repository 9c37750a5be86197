#include <filesystem>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace {

std::string without_spaces(const std::string& text) {
    return replaced(replaced(replaced(text, " ", ""), "\n", ""), "\r", "");
}

}  // namespace

TEST_CASE("all C++ and CMake in the manual is code that the build uses") {
    const fs::path root = FIXSTEP_SOURCE_DIR;
    std::string compiled;
    for (const char* folder : {"tests/examples", "tests/consumer"}) {
        for (const auto& entry : fs::recursive_directory_iterator(root / folder)) {
            compiled += entry.is_regular_file() ? without_spaces(read_file(entry)) : "";
        }
    }
    std::vector<fs::path> pages(fs::directory_iterator(root / "docs"), {});
    pages.push_back(root / "README.md");

    int blocks = 0;
    for (const fs::path& page : pages) {
        const std::string text = page.extension() == ".md" ? read_file(page) : "";
        for (const std::string fence : {"```cpp", "```cmake"}) {
            for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
                at += fence.size();
                const std::string code = text.substr(at, text.find("```", at) - at);
                INFO(page << code);
                const bool is_compiled = compiled.find(without_spaces(code)) != std::string::npos;
                CHECK(is_compiled);
                ++blocks;
            }
        }
    }
    CHECK(blocks > 0);
}
