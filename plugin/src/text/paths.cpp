#include "paths.hpp"

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <optional>
#include <string>
#include <system_error>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/text/text.hpp>

#ifdef _WIN32
// As in loop/clock.cpp, without <windows.h>.
extern "C" {
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned, unsigned long, const char*, int,
                                                        wchar_t*, int);
__declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned, unsigned long, const wchar_t*,
                                                        int, char*, int, const char*, int*);
__declspec(dllimport) wchar_t* __stdcall GetCommandLineW();
}
#endif

namespace fixstep::detail {

#ifdef _WIN32

namespace {

constexpr unsigned system_code_page = 0;
constexpr unsigned utf8_code_page = 65001;

bool is_utf8(const std::string& text) {
    constexpr unsigned long refuse_invalid = 0x8;
    return MultiByteToWideChar(utf8_code_page, refuse_invalid, text.data(),
                               static_cast<int>(text.size()), nullptr, 0) != 0;
}

std::wstring widened(const std::string& text, unsigned code_page) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(code_page, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string narrowed(std::wstring_view wide) {
    std::string text(4 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(system_code_page, 0, wide.data(), static_cast<int>(wide.size()),
                            text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

/// `argv` has lost each letter that the system's code page lacks, but the command line still has
/// them. Nothing if no argument became `path`, or if two different ones did.
std::optional<std::wstring_view> argument_that_became(const std::string& path) {
    const std::wstring_view line = GetCommandLineW();
    const std::size_t length = widened(path, system_code_page).size();
    const auto is_edge = [&](std::size_t at) {
        return at == line.size() || std::wstring_view(L" \t\"=").find(line[at]) != npos;
    };
    std::optional<std::wstring_view> found;
    for (std::size_t at = 1; at + length <= line.size(); ++at) {
        const std::wstring_view argument = line.substr(at, length);
        if (is_edge(at - 1) && is_edge(at + length) && narrowed(argument) == path) {
            if (found && found != argument) {
                return std::nullopt;
            }
            found = argument;
        }
    }
    return found;
}

}  // namespace

std::filesystem::path native_path(const std::string& path) {
    if (const auto argument = argument_that_became(path)) {
        return *argument;
    }
    return widened(path, is_utf8(path) ? utf8_code_page : system_code_page);
}

#else

std::filesystem::path native_path(const std::string& path) {
    return path;
}

#endif

std::ifstream open_file(const std::string& path) {
    const std::filesystem::path native = native_path(path);
    std::error_code error;
    const bool folder = std::filesystem::is_directory(native, error);
    std::ifstream file(native, std::ios::binary);
    if (folder || !file) {
        const std::string cause = folder  ? "it is a folder"
                                  : error ? error.message()
                                          : "it can't be opened";
        fail_input((path.empty() ? "\"\"" : printable(path)) + ": must be a readable file (" +
                   cause + ")");
    }
    return file;
}

}  // namespace fixstep::detail
