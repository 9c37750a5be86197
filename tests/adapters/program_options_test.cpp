#include <fixstep/program_options.hpp>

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
               "--smoothing"});
    CHECK(settings.substep_hz == 59.94);
    CHECK(settings.max_substeps == 4);
    CHECK(settings.velocity_iterations == 6);
    CHECK(settings.position_iterations == 2);
    CHECK(settings.max_backlog == 250ms);
    CHECK(settings.time_budget == 16'700us);
    CHECK(settings.smoothing);
}

TEST_CASE("the game's other arguments and its defaults are left alone") {
    const Settings settings = parse({"--smoothing", "level.map", "--max", "3", "-x", "--name=", "-",
                                     "--help", "--max-substeps", "5", "--", "--substep-hz", "9"},
                                    {120});
    CHECK(settings.smoothing);
    CHECK(settings.max_substeps == 5);
    CHECK(settings.substep_hz == 120);
}

TEST_CASE("a bad value names the flag and what is allowed") {
    const std::string flag = GENERATE("--substep-hz", "--max-substeps", "--velocity-iterations",
                                      "--position-iterations", "--max-backlog", "--time-budget");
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
