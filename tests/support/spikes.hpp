#pragma once

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include <sys/wait.h>

#define BOOST_BIND_GLOBAL_PLACEHOLDERS  // or Boost 1.74 warns about its own header
#include <boost/property_tree/json_parser.hpp>

#include "support/files.hpp"

/// What a run of the real program gave.
struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] boost::property_tree::ptree json() const {
        std::istringstream text(out);
        boost::property_tree::ptree tree;
        boost::property_tree::read_json(text, tree);
        return tree;
    }

    /// One field of each run, with spaces between.
    [[nodiscard]] std::string each(const std::string& field) const {
        const auto tree = json();
        std::string values;
        for (const auto& run : tree.get_child("runs")) {
            values += (values.empty() ? "" : " ") + run.second.get<std::string>(field);
        }
        return values;
    }
};

/// Runs a shell script in `scratch`, with the program's path in $spikes.
inline Outcome shell(const Scratch& scratch, const std::string& script) {
    const std::string command = "cd '" + scratch.path("") + "' && spikes='" SPIKES_PATH "' && (" +
                                script + ") >out.txt 2>err.txt";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read_file(scratch.path("out.txt")),
            read_file(scratch.path("err.txt"))};
}

inline Outcome run_spikes(const Scratch& scratch, const std::string& flags) {
    return shell(scratch, "\"$spikes\" " + flags);
}
