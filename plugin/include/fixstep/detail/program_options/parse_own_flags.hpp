#pragma once

#include <string>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

#include <boost/program_options.hpp>

namespace fixstep::detail {

/// Leaves every argument that isn't in `options` to the game.
inline boost::program_options::variables_map parse_own_flags(
    int argc, const char* const* argv, const boost::program_options::options_description& options) {
    namespace po = boost::program_options;

    // Boost never sees the game's arguments, since it would refuse some and guess at others.
    std::vector<std::string> ours;
    for (int i = 1; i < argc && std::string(argv[i]) != "--"; ++i) {
        const std::string argument = argv[i];
        const auto equals = argument.find('=');
        const std::string flag = argument.substr(0, equals);
        const bool is_long = flag.size() > 2 && flag.compare(0, 2, "--") == 0;
        const auto* option = is_long ? options.find_nothrow(flag.substr(2), false) : nullptr;
        if (option == nullptr) {
            continue;
        }
        ours.push_back(argument);
        if (equals == std::string::npos && option->semantic()->min_tokens() > 0 && i + 1 < argc) {
            ours.emplace_back(argv[++i]);
        }
    }

    po::variables_map values;
    po::store(po::command_line_parser(ours).options(options).run(), values);
    po::notify(values);
    return values;
}

}  // namespace fixstep::detail
