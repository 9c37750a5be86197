#include <fixstep/detail/config/config_file.hpp>

#include <string>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

fixstep::Settings read(const std::string& content) {
    return fixstep::detail::read_config(Scratch().write("game.ini", content), {});
}

void check_reads_right(const std::string& content) {
    CAPTURE(content);
    const fixstep::Settings settings = read(content);
    CHECK(settings.substep_hz == 59.94);
    CHECK(settings.max_substeps == 4);
    CHECK(settings.smoothing);
    CHECK(settings.velocity_iterations == 8);
}

}  // namespace

TEST_CASE("a config file reads the same however it is saved") {
    const std::string clean = "substep-hz = 59.94\nmax-substeps = 4\nsmoothing = true\n";
    check_reads_right(saved_another_way(clean, GENERATE(range(0, ways_of_saving))));
}

TEST_CASE("a config file reads the same however it is typed") {
    check_reads_right(GENERATE(
        "# mine\n[fixstep] ; here\nsubstep-hz=59.94 # NTSC\n; old\nmax-substeps=4;\nsmoothing=1\n",
        "substep_hz = \"59.94\"\n\"Max Substeps\" = '4'\n--smoothing = Yes\n",
        "substep-hz\t=\t59,94\nmax-substeps\t4\nsmoothing: on\n",
        "substep-hz;59,94;\nmax-substeps;4;\nsmoothing;TRUE;\n",
        "substep-hz 59.94\nmax-substeps 4.0\nsmoothing on\nsmoothing on\n"));
}

TEST_CASE("a config file sets the solver steps of Box2D 3") {
    CHECK(read("solver_steps = 8\n").solver_steps == 8);
}

TEST_CASE("an empty config file changes nothing") {
    CHECK(read(GENERATE("", "\n", "# nothing\n", "[fixstep]\n")).substep_hz == 60);
}

TEST_CASE("a bad config file names the file, the line and the cause") {
    const auto [content, message] = GENERATE(table<std::string, std::string>({
        {"\nsubstep-hz = 0\n", "line 2: substep-hz is 0, but must be from 1 to 10000"},
        {"substep-hx = 60\n", "line 1: \"substep-hx\" is not a setting"},
        {"substep-hx 60\nsmoothing = on\n", "line 1: \"substep-hx\" is not a setting"},
        {"substep-hz 6 0\nsmoothing = on\n", "line 1: "},
        {"smoothing = on\nsome words\n", "line 2: \"some\" is not a setting"},
        {"just some words\n", "line 1: \"just some words\" is not a setting"},
        {"smoothing = maybe\n", "line 1: smoothing is \"maybe\", but must be on or off"},
        {"max-substeps =\n", "line 1: max-substeps is \"\""},
        {"max-backlog = 1,000\n", "line 1: max-backlog is \"1,000\", which may or may not"},
        {"max-substeps = 4\nmax-substeps = 5\n", "line 2: max-substeps is \"5\" here and \"4\""},
        {std::string("PK\3\4\0\0a\n", 8), "line 1: this is not text"},
    }));
    CHECK_THROWS_WITH(read(content), contains("game.ini, " + message));
}

TEST_CASE("a missing file, a folder and a huge file are refused by name") {
    const Scratch scratch;
    using fixstep::detail::read_config;
    CHECK_THROWS_WITH(read_config(scratch.path("no.ini"), {}),
                      contains("no.ini: must be a readable"));
    CHECK_THROWS_WITH(read_config(scratch.path(""), {}), contains("it is a folder"));
    CHECK_THROWS_WITH(read(std::string(1'100'000, '\n')),
                      contains("larger than the limit of 1 MiB"));
}

TEST_CASE("a number is read alike with every standard library") {
    CHECK_THROWS_WITH(read("max-substeps = " + GENERATE(as<std::string>(), "0x10", "++5", "1p3")),
                      contains("but must be a whole number"));
    CHECK(read("max-substeps = +5").max_substeps == 5);
}
