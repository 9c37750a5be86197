#include <fixstep/program_options.hpp>

#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace po = boost::program_options;
using fixstep::Settings;

namespace {

Settings parse(const std::vector<std::string>& words, Settings defaults = {}) {
    std::vector<const char*> argv{"game"};
    for (const std::string& word : words) {
        argv.push_back(word.c_str());
    }
    return fixstep::program_options::parse(static_cast<int>(argv.size()), argv.data(), defaults);
}

}  // namespace

TEST_CASE("every setting has a flag") {
    const Settings settings =
        parse({"--substep-hz", "59.94", "--max-substeps=4", "--velocity-iterations", "6",
               "--position-iterations", "2", "--max-backlog", "250", "--time-budget", "16.7",
               "--smoothing", "--solver-steps", "7"});
    CHECK(settings.solver_steps == 7);
    CHECK(settings.substep_hz == 59.94);
    CHECK(settings.max_substeps == 4);
    CHECK(settings.velocity_iterations == 6);
    CHECK(settings.position_iterations == 2);
    CHECK(settings.max_backlog == 250ms);
    CHECK(settings.time_budget == 16'700us);
    CHECK(settings.smoothing);
}

TEST_CASE("a flag may be spelled with underscores, as in a config file") {
    CHECK(parse({"--substep_hz", "120"}).substep_hz == 120);
    CHECK(parse({"--max_substeps=3"}).max_substeps == 3);
    CHECK(!parse({"--no_smoothing"}).smoothing);
}

TEST_CASE("the game's other arguments and its defaults are left alone") {
    const Settings settings =
        parse({"--no-smoothing", "level.map", "--max", "3", "-x", "--name=", "-", "--help",
               "--max-substeps", "5", "--", "--substep-hz", "9"},
              {120});
    CHECK(!settings.smoothing);
    CHECK(settings.max_substeps == 5);
    CHECK(settings.substep_hz == 120);
}

TEST_CASE("a bad value names the flag and what is allowed") {
    const std::string flag =
        GENERATE("--substep-hz", "--max-substeps", "--velocity-iterations", "--position-iterations",
                 "--max-backlog", "--time-budget", "--solver-steps");
    const std::string value = GENERATE("-1", "nan", "inf", "1e300", "fast", "8x", "");
    CHECK_THROWS_AS(parse({flag, value}), po::error);
    CHECK_THROWS_WITH(parse({flag, value}), contains(flag + " is ") && contains("must be"));
}

TEST_CASE("a fraction of a count, an unclear comma and a missing value are refused") {
    CHECK_THROWS_WITH(parse({"--max-substeps", "2.5"}), contains("a whole number"));
    CHECK_THROWS_WITH(parse({"--substep-hz", "1,000"}), contains("write it as 1000 or 1"));
    CHECK_THROWS_WITH(parse({"--substep-hz"}), contains("--substep-hz"));
}

TEST_CASE("a flag beats the file, wherever it stands") {
    const Scratch scratch;
    const std::string file =
        scratch.write("a.ini", "substep-hz=30\nmax-substeps=3\nsmoothing=on\n");
    for (const Settings& settings :
         {parse({"--substep-hz", "60", "--no-smoothing", "--config", file}),
          parse({"--config", file, "--substep-hz=60", "--no-smoothing"})}) {
        CHECK(settings.substep_hz == 60);
        CHECK(settings.max_substeps == 3);
        CHECK(!settings.smoothing);
    }
    CHECK(parse({"--config", file}).smoothing);
    CHECK_THROWS_AS(parse({"--config", scratch.path("missing.ini")}), po::error);
}

TEST_CASE("the flags join a game's own, and their help gives units and defaults") {
    Settings settings{120};
    int lives = 0;
    po::options_description options(200);
    options.add_options()("lives", po::value(&lives));
    options.add(fixstep::program_options::describe(settings));

    po::variables_map values;
    const std::vector<std::string> words{"--lives", "3", "--max-backlog", "50"};
    po::store(po::command_line_parser(words).options(options).run(), values);
    po::notify(values);
    CHECK(lives == 3);
    CHECK(settings.max_backlog == 50ms);
    CHECK(settings.substep_hz == 120);

    std::ostringstream help;
    help << options;
    CHECK_THAT(help.str(), contains("--substep-hz HZ") && contains("120)") &&
                               contains("--time-budget MS") && contains("--config FILE"));
}

TEST_CASE("a game with a --config of its own can rename ours, or leave it out") {
    const Scratch scratch;
    const std::string ours = scratch.write("a.ini", "substep-hz=30\n");
    const std::string theirs = scratch.write("b.ini", "lives=3\n");
    const std::vector<const char*> argv{"game", "--config", theirs.c_str(), "--physics",
                                        ours.c_str()};
    REQUIRE_THROWS_AS(fixstep::program_options::parse(5, argv.data()), po::error);
    CHECK(fixstep::program_options::parse(5, argv.data(), {}, "physics").substep_hz == 30);
    CHECK(fixstep::program_options::parse(5, argv.data(), {}, "").substep_hz == 60);

    Settings settings;
    po::options_description options;
    options.add_options()("config", po::value<std::string>());
    options.add(fixstep::program_options::describe(settings, "physics"));
    po::variables_map values;
    po::store(po::parse_command_line(5, argv.data(), options), values);
    po::notify(values);
    CHECK(settings.substep_hz == 30);
    CHECK(values["config"].as<std::string>() == theirs);
}

TEST_CASE("of --smoothing and --no-smoothing, the last wins") {
    CHECK(!parse({"--smoothing", "--no-smoothing"}).smoothing);
    CHECK(parse({"--no-smoothing", "--smoothing"}).smoothing);
    CHECK(parse({"--smoothing", "--no-smoothing", "--smoothing"}).smoothing);
}

TEST_CASE("a switch in a file that Boost reads counts, unless a flag says otherwise") {
    const auto [by_default, flag, line, expected] =
        GENERATE(table<bool, std::string, std::string, bool>({
            {true, "", "smoothing=off", false},
            {false, "", "smoothing=on", true},
            {true, "", "no-smoothing=true", false},
            {true, "", "no-smoothing=false", true},
            {true, "", "", true},
            {false, "--no-smoothing", "smoothing=on", false},
            {false, "--smoothing", "smoothing=off", true},
            {false, "--smoothing", "no-smoothing=on", true},
        }));
    Settings settings;
    settings.smoothing = by_default;
    const po::options_description options = fixstep::program_options::describe(settings);
    po::variables_map values;
    po::store(po::command_line_parser(po::split_unix(flag)).options(options).run(), values);
    if (GENERATE(true, false)) {
        po::notify(values);
    }
    std::istringstream file(line);
    po::store(po::parse_config_file(file, options), values);
    po::notify(values);
    CAPTURE(by_default, flag, line);
    CHECK(settings.smoothing == expected);
}
