#include <fixstep/testing/difference.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/text/text.hpp>

namespace fixstep::testing {
namespace {

using Parts = std::vector<std::string_view>;

/// Trimmed, and without the empty ones.
Parts parts_of(std::string_view text, std::string_view separators) {
    Parts parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = detail::trimmed(text.substr(0, end)); !part.empty()) {
            parts.push_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string_view up_to(std::string_view text, std::string_view ends) {
    return text.substr(0, text.find_first_of(ends));
}

/// The names of the fields in which two lines differ.
std::string differing_fields(std::string_view a, std::string_view b) {
    const Parts first = parts_of(a.substr(a.find(':') + 1), ";");
    const Parts second = parts_of(b.substr(b.find(':') + 1), ";");
    std::string names;
    for (std::size_t i = 0; i < std::max(first.size(), second.size()); ++i) {
        if (i >= first.size() || i >= second.size() || first[i] != second[i]) {
            names += (names.empty() ? "" : " and ") +
                     std::string(up_to(i < first.size() ? first[i] : second[i], " "));
        }
    }
    return names.empty() ? "type" : names;
}

}  // namespace

std::string first_difference(const std::string& a, const std::string& b) {
    std::multimap<std::string_view, std::string_view> others;
    for (const std::string_view line : parts_of(b, "\r\n")) {
        others.emplace(up_to(line, ",:"), line);
    }
    const auto name_of = [](std::string_view line) { return std::string(up_to(line, ":")); };
    for (const std::string_view line : parts_of(a, "\r\n")) {
        const auto [other, end] = others.equal_range(up_to(line, ",:"));
        if (other == end) {
            return name_of(line) + ", is in the first world only";
        }
        if (other->second != line) {
            return name_of(line) + ", differs in " + differing_fields(line, other->second);
        }
        others.erase(other);
    }
    return others.empty() ? "" : name_of(others.begin()->second) + ", is in the second world only";
}

}  // namespace fixstep::testing
