#include <filesystem>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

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
    for (const char* folder :
         {"tests/examples", "tests/box2d3", "tests/consumer", "sample/starter"}) {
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

TEST_CASE("every public class and function is in the manual") {
    const fs::path root = FIXSTEP_SOURCE_DIR;
    const std::string page = read_file(root / "docs/reference.md");
    const std::regex declaration(
        R"(^(?:class|struct|enum class) (\w+) [{:]|^(?: {4})?(?:\[\[nodiscard\]\] )?(?:[\w:<>,&*]+ ){1,3}(\w+)\()");
    int names = 0;
    for (const auto& entry : fs::recursive_directory_iterator(root / "plugin/include")) {
        const std::string path = entry.path().generic_string();
        if (path.find("/detail/") != std::string::npos) {
            continue;
        }
        std::istringstream lines(entry.is_regular_file() ? read_file(entry) : "");
        bool in_detail = false;
        bool in_class = false;
        bool is_private = false;
        for (std::string line; std::getline(lines, line);) {
            if (line.rfind("namespace ", 0) == 0 || line.rfind("}  // namespace", 0) == 0) {
                in_detail = line[0] == 'n' && line.find("detail") != std::string::npos &&
                            entry.path().filename() != "time_controls.hpp";
            }
            is_private = line == "private:" || line == "protected:" || (is_private && line != "};");
            in_class = line.rfind("class ", 0) == 0 || (in_class && line != "};");
            std::smatch match;
            if (!in_detail && !is_private && (in_class || line[0] != ' ') &&
                std::regex_search(line, match, declaration)) {
                const std::string name = match[match[1].matched ? 1 : 2];
                INFO(path << ": " << line);
                CHECK((name == "TimeControls" || name == "Vector" || name == "operator" ||
                       std::regex_search(page, std::regex("[`.]" + name + "\\b"))));
                ++names;
            }
        }
    }
    CHECK(names > 100);
}
