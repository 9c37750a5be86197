#include <fixstep/testing/capture.hpp>

#include <chrono>
#include <ios>
#include <istream>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

using fixstep::testing::Capture;
using Frames = std::vector<std::chrono::nanoseconds>;

namespace {

Capture read(const std::string& content, const std::string& process = "") {
    std::istringstream input(content);
    return fixstep::testing::read_capture(input, "run.csv", process);
}

Frames three_frames() {
    return {16'500us, 250ms, 8'125us};
}

/// Those three frames, as each tool writes them.
std::vector<std::string> every_format() {
    return {
        "16.5\n250\n8.125\n",
        "16.5 ms\n250ms\n# a comment\n8.125 ms\n",
        "Frame time (ms)\n16.5\n250.0\n8.125\n",
        ("Application,ProcessID,SwapChainAddress,Dropped,msBetweenPresents,QPCTime\n"
         "game.exe,7,0x1,0,16.50000,1\ngame.exe,7,0x1,1,250.00000,2\ngame.exe,7,0x1,0,8.12500,3\n"),
        ("Application,ProcessID,SwapChainAddress,FrameTime,CPUBusy,CPUWait,DisplayedTime\n"
         "game.exe,7,0x1,16.5,1,1,NA\ngame.exe,7,0x1,250,1,1,NA\ngame.exe,7,0x1,8.125,1,1,3\n"),
        ("Application,ProcessID,SwapChainAddress,CPUStartTime,CPUBusy,CPUWait\n"
         "game.exe,7,0x1,0,16,0.5\ngame.exe,7,0x1,1,200,50\ngame.exe,7,0x1,2,8,0.125\n"),
        ("//GameName=game\n//Comment=a, b\nApplication,ProcessID,MsBetweenPresents\n"
         "game.exe,7,16.5\ngame.exe,7,250\ngame.exe,7,8.125\n"),
        ("Application,ProcessID,Mode,MsBetweenPresents,Dropped,Motherboard,OS\n"
         "\"game.exe\",7,\"Flip, \"\"fast\"\"\",16.5,0,\"Acme, Inc\",Windows\n"
         "\"game.exe\",7,Flip,250,0\n\"game.exe\",7,Flip,8.125,0\n"),
        ("v1\n0.7.2\n-----SYSTEM INFO-----\nos,cpu,gpu\nLinux,Ryzen 5,RX 6600\n"
         "---FRAME METRICS---\nfps,frametime,cpu_load,elapsed\n"
         "60.6,16.5,9,16500000\n4,250,9,266500000\n123,8.125,9,274625000\n"),
        ("os,cpu,gpu\nLinux,Ryzen 5,RX 6600\nfps,frametime,cpu_load,elapsed\n"
         "60.6,16500,9,16500000\n4,250000,9,266500000\n123,8125,9,274625000\n"),
        ("Application,ProcessID,FrameType,MsBetweenPresents\n"
         "game.exe,7,AMD AFMF,16.5\ngame.exe,7,Application,16.5\ngame.exe,7,Application,250\n"
         "game.exe,7,AMD AFMF,250\ngame.exe,7,Intel XeSS-FG,4\ngame.exe,7,Application,4.125\n"),
        ("Application,FrameType,TimeInQPC,MsBetweenPresents\n"
         "game.exe,Application,1,16.5\ngame.exe,Application,1,16.5\ngame.exe,Application,2,250\n"
         "game.exe,Application,3,8.125\n"),
        ("Application,MsBetweenPresents,GPU #,GPU,Core,Clock,Memory,Comment\n"
         "game.exe,16.5,2,RX 580,1340,2000,8192,RX 570,1244,1750,4096,test\n"
         "game.exe,250\ngame.exe,8.125\n"),
        ("Frame, Time (ms)\n"
         "    1,     0.000\n    2,    16.500\n    3,   266.500\n    4,   274.625\n"),
    };
}

constexpr const char* interleaved =
    "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n"
    "dwm.exe,1,0xA,1\ndwm.exe,1,0xA,1\nGame.exe,2,0xB,2\ndwm.exe,1,0xA,1\nchat.exe,3,0xD,4\n"
    "Game.exe,2,0xC,3\nGame.exe,2,0xB,2\ndwm.exe,1,0xA,1\n";

}  // namespace

TEST_CASE("every format gives the same frames, however it is saved") {
    for (const std::string& clean : every_format()) {
        for (int way = 0; way < ways_of_saving; ++way) {
            CAPTURE(clean, way);
            const Capture capture = read(saved_another_way(clean, way));
            CHECK(capture.frames == three_frames());
            const bool bare_list_under_title = way == way_with_title && clean[0] == '1';
            CHECK(capture.warnings.size() == (bare_list_under_title ? 1 : 0));
        }
    }
}

TEST_CASE("every format gives the same frames after a spreadsheet") {
    for (const std::string& clean : every_format()) {
        CAPTURE(clean);
        CHECK(read(replaced(clean, ",", "\t")).frames == three_frames());
        const std::string european = replaced(replaced(clean, ",", ";"), ".", ",");
        CHECK(read(european).frames == three_frames());
        CHECK(read("sep=;\n" + replaced(european, "\n", ";;\n;;\n")).frames == three_frames());
    }
    CHECK(read("n,FrameTime\n1,\"16,5\"\n").frames == Frames{16500us});
    CHECK(read("n;FrameTime\n1;1.250,5\n").frames == Frames{1250500us});
}

TEST_CASE("the busiest game is taken before the compositor, and the caller can choose") {
    const Capture capture = read(interleaved);
    CHECK(capture.frames == Frames{2ms, 2ms});
    CHECK(capture.stream == "Game.exe, process 2, swap chain 0xB");
    CHECK_THAT(capture.warnings.at(0), contains("took Game.exe") && contains("chat.exe"));

    CHECK(read(interleaved, "DWM").frames.size() == 4);
    CHECK(read(interleaved, "chat.exe").frames == Frames{4ms});
    CHECK(read(interleaved, "3").frames == Frames{4ms});
    CHECK(read(interleaved, "0xc").frames == Frames{3ms});
    CHECK_THROWS_WITH(read(interleaved, "x"), contains("no process \"x\"; it holds dwm.exe"));
}

TEST_CASE("choosing a program by name warns of its other swap chains") {
    CHECK_THAT(read(interleaved, "game").warnings.at(0),
               contains("took Game.exe") && contains("0xC"));
    CHECK(read(interleaved, "0xB").warnings.empty());
}

TEST_CASE("generated frames add no time") {
    std::string rows = "Application,FrameType,MsBetweenPresents\n";
    for (int i = 0; i < 60; ++i) {
        rows += "game.exe,AMD AFMF,16.667\nchat.exe,AMD AFMF,5\ngame.exe,Application,16.667\n";
    }
    CHECK(read(rows).frames == Frames(60, 16'667us));
}

TEST_CASE("a generated frame that was presented apart counts, though it is as long as the next") {
    const std::string header = "Application,FrameType,TimeInMs,MsBetweenPresents\n";
    CHECK(read(header + "a,AMD AFMF,8,8\na,Application,16,8\na,AMD AFMF,24,8\na,Application,32,8\n")
              .frames == Frames(2, 16ms));
    CHECK(read(header + "a,AMD AFMF,8,8\na,Application,8,8\na,AMD AFMF,16,8\na,Application,16,8\n")
              .frames == Frames(2, 8ms));
}

TEST_CASE("generated frames that no FrameType marks are joined by their multiplier") {
    const std::string multiplier = GENERATE("3", "1", "0", "NA");
    std::string table = "Application,MsBetweenPresents,Frame Gen Multiplier\n";
    for (const char* time : {"0.5", "0.2", "16.4", "0.5", "0.2", "16.4"}) {
        table += std::string("game.exe,") + time + ',' + multiplier + '\n';
    }
    const Capture capture = read(table);
    CHECK(capture.warnings.empty());
    if (multiplier == "3") {
        CHECK(capture.frames == Frames(2, 17'100us));
    } else {
        CHECK(capture.frames.size() == 6);
    }
}

TEST_CASE("a title may have 1,000 lines, and the refusal of a longer one names that limit") {
    std::string title;
    for (int line = 0; line < 1000; ++line) {
        title += "a title\n";
    }
    CHECK(read(title + "16\n").frames.size() == 1);
    CHECK_THROWS_WITH(read(title + "more\n16\n"), contains("in the first 1000 lines"));
}

TEST_CASE("a long log with no frame times is told which formats are read") {
    std::string log = "Timestamp (Elapsed time in seconds),FPS,GPU1 Utilization(%)\n";
    for (int row = 0; row < 5000; ++row) {
        log += std::to_string(row) + ".01,144,97\n";
    }
    CHECK_THROWS_WITH(read(log), contains("no frame times found") && contains("PresentMon"));
}

TEST_CASE("Afterburner's log is read, with a warning that it holds samples") {
    const std::string start =
        "00, 01-02-2026 10:00:00, Hardware monitoring log v1.6 \n01, 01-02-2026 10:00:00, RX 580\n";
    const std::string log =
        start +
        "02, 01-02-2026 10:00:00, Framerate   ,Frametime   \n"
        "03, 01-02-2026 10:00:00, 1           ,ms          ,0.000  ,50.000 ,10\n"
        "80, 01-02-2026 10:00:01, N/A         ,N/A         \n"
        "80, 01-02-2026 10:00:02, 60.600      ,16.500      \n" +
        start +
        "02, 01-02-2026 10:00:03, Frametime   ,Power       \n"
        "80, 01-02-2026 10:00:04, 250.000     ,90.000      \n"
        "80, 01-02-2026 10:00:05, 8.125       ,90.000      \n";
    const Capture capture = read(saved_another_way(log, GENERATE(range(0, ways_of_saving))));
    CHECK(capture.frames == three_frames());
    CHECK_THAT(capture.warnings.back(),
               contains("Afterburner") && contains("samples and not frames"));
}

TEST_CASE("MangoHud's repeated rows, its false first frame and its uptime are left out") {
    const std::string header = "fps,frametime,elapsed\n";
    const auto [rows, warning] = GENERATE(table<std::string, std::string>({
        {"inf,0,1000\n60,16.5,16500000\n4,250,266500000\n123,8.125,274625000\n", "no frame time"},
        {"60,16.5,16500000\n0.0001,8.64e+07,16600000\n4,250,266600000\n123,8.125,274725000\n",
         "line 3: a frame of 86400000 ms"},
        {"0.01,95000,2000\n60,16.5,16500000\n4,250,266500000\n123,8.125,274625000\n",
         "line 2: a frame of"},
        {"60,16.5,16500000\n60,16.5,20500000\n4,250,266500000\n4,250,270500000\n"
         "123,8.125,274625000\n123,8.125,278625000\n",
         "log_interval=0"},
    }));
    const Capture capture = read(header + rows);
    CHECK(capture.frames == three_frames());
    REQUIRE(capture.warnings.size() == 1);
    CHECK_THAT(capture.warnings[0], contains(warning));
}

#if __has_include(<nlohmann/json.hpp>)

TEST_CASE("CapFrameX's JSON is read, on one line of any length or indented", "[slow]") {
    const std::string json =
        R"({"Hash": "a", "Info": {"Comment": "a \"[{\\", "MsBetweenPresents": [1],
        "ProcessName": "caf\u00e9\n.exe", "Old": null}, "Runs": [
        {"CaptureData": {"TimeInSeconds": [)" +
        replaced(std::string(30'000, 'x'), "x", "1e-3,") + R"(2],
         "MsBetweenPresents": [16.5, 2.5E2], "Dropped": [false, true]},
         "SensorData2": {"MsBetweenPresents": [9], "Values": [[], {}, "NaN"]}},
        {"CaptureData": {"MsBetweenPresents": [8.125]}}]}
)";
    const int way = GENERATE(0, 1, 2, 3, 4, 5, 6, 7, 10, 11);
    const Capture capture =
        read(saved_another_way(GENERATE(true, false) ? json : replaced(json, "\n", " "), way));
    CHECK(capture.frames == three_frames());
    CHECK(capture.stream == "caf\xC3\xA9?.exe");
    CHECK(capture.warnings.empty());
}

TEST_CASE("JSON that was saved as Latin-1 gives its frames") {
    const Capture capture = read(
        "{\"Info\": {\"ProcessName\": \"caf\xE9\"},"
        R"("Runs": [{"CaptureData": {"MsBetweenPresents": [16.5, 250, 8.125]}}]})");
    CHECK(capture.frames == three_frames());
    CHECK(capture.stream == "caf\xEF\xBF\xBD");
}

TEST_CASE("damaged JSON names the place and the cause") {
    const std::string start = R"({"Runs": [{"CaptureData": {"MsBetweenPresents": [16,)"
                              "\n";
    const std::string damaged = ": the JSON is damaged or cut short: parse error at line 2";
    const auto [content, message] = GENERATE_COPY(table<std::string, std::string>({
        {start + "17", damaged},
        {start + "1x]}}]}", damaged},
        {start + "1 2]}}]}", damaged},
        {start + "1]}}]} x", damaged},
        {start + "\"1x\"]}}]}", ": value 2 of MsBetweenPresents is \"1x\", which is not a number"},
        {start + "-1]}}]}", ": value 2 of MsBetweenPresents is -1 ms"},
        {start + "[1]]}}]}", ": value 2 of MsBetweenPresents is not a number"},
        {R"({"a": )" + std::string(100'000, '['),
         ": the JSON is nested deeper than the limit of 64"},
        {R"({"name": "game"})", ": this JSON has no frames"},
    }));
    CHECK_THROWS_WITH(read(content), contains("run.csv" + message));
    CHECK_THAT(read(start + R"(null, "NaN"]}}]})").warnings.at(0), contains("left out: 2"));
    CHECK_THROWS_WITH(read(start + "1]}}]}", "other"), contains("no process \"other\""));
}

#else

TEST_CASE("without nlohmann-json, a JSON capture gets an error that names the library") {
    CHECK_THROWS_WITH(read(R"({"Runs": []})"), contains("needs the library nlohmann-json"));
}

#endif

TEST_CASE("UTF-16 with no mark gets an error that says what to do") {
    const bool big_endian = GENERATE(false, true);
    CHECK_THROWS_WITH(read(as_utf16("16\n17\n", big_endian, false)),
                      contains("UTF-16 with no byte-order mark; save it as UTF-8"));
    CHECK_THROWS_WITH(read(as_utf16("{\"Runs\": []}", big_endian, false)),
                      contains("UTF-16 with no byte-order mark; save it as UTF-8"));
}

#ifndef _WIN32  // where a path may hold half a character
TEST_CASE("half a character of UTF-16 gets an error that names the file") {
    CHECK_THROWS_WITH(read(as_utf16("16\n", true, true) + "\xDC\x7B"),
                      contains("run.csv: it starts as UTF-16, but"));
}
#endif

TEST_CASE("a character or a line ending of UTF-16 may lie across the reader's blocks") {
    const auto padding = static_cast<std::size_t>(GENERATE(range(32'760, 32'770)));
    const std::string text = as_utf16("#" + std::string(padding, '-'), true, true) +
                             "\xD8\x3D\xDC\x7B" + as_utf16("\r\n16\r\nx\r\n", true, false);
    CHECK_THROWS_WITH(read(text), contains("line 3: \"x\" is not a number"));
}

TEST_CASE("a no-break space is a space, in UTF-8 and in Latin-1") {
    const std::string space = GENERATE("\xC2\xA0", "\xA0");
    CHECK(read(space + "16.5" + space + "\n250\n8.125\n").frames == three_frames());
}

TEST_CASE("a program's name comes out as it was saved, and from UTF-16 as UTF-8") {
    const std::string latin1 = "Application,FrameTime\ncaf\xE9.exe,16\n";
    CHECK(read(latin1).stream == "caf\xE9.exe");
    CHECK(read(as_utf16(latin1, false, true)).stream == "caf\xC3\xA9.exe");
    const std::string ghost = as_utf16("Application,FrameTime\n", true, true) + "\xD8\x3D\xDC\x7B" +
                              as_utf16(",16\n", true, false);
    CHECK(read(ghost).stream == "\xF0\x9F\x91\xBB");
}

TEST_CASE("what is left out or looks wrong gets a warning") {
    const std::string rows = "App,FrameTime,GPU\ng,16.5,1\ng,250,1\n";
    const auto [content, warning] = GENERATE_COPY(table<std::string, std::string>({
        {rows + "g,8.1", "line 4: the last row is cut short"},
        {rows + "g,", "line 4: the last row is cut short"},
        {rows + "g\n", "line 4: the last row is cut short"},
        {rows + "\"g", "line 4: the last row is cut short"},
        {rows + "g,8" + std::string(500, '\0'), "line 4: the last row is cut short"},
        {"16.500\n250.000\n8.1", "line 3: the last row is cut short"},
        {"Frame, Time (ms)\n1, 0\n2, 16.5\n3, 266.5\n4, 27", "line 5: the last row is cut short"},
        {"about 9\n16.5\n250\n", "line 2: the frames start here; \"about 9\" above is taken"},
        {"FrameType,FrameTime\nApplication,16.5\nMagic,250\n",
         "line 3: the FrameType \"Magic\" is unknown"},
        {rows + "g,NA,1\n", "rows with no frame time are left out: 1"},
        {"fps,frametime,elapsed\n60,16.5,1000000000\n4,250,2000000000\n", "samples and not frames"},
    }));
    CAPTURE(content);
    const Capture capture = read(content);
    CHECK(capture.frames == Frames{16'500us, 250ms});
    REQUIRE(capture.warnings.size() == 1);
    CHECK_THAT(capture.warnings[0], contains(warning));
}

TEST_CASE("a list of seconds, microseconds or timestamps gets a warning") {
    CHECK_THAT(read("0\n16\n33\n50\n66\n").warnings.at(0), contains("are these timestamps"));
    CHECK_THAT(read(GENERATE("0.016\n0.017\n", "16667\n16666\n")).warnings.at(0),
               contains("are these milliseconds?"));
}

TEST_CASE("what can't be read for sure names the file, the line and the cause") {
    const auto [content, message] = GENERATE(table<std::string, std::string>({
        {"a,MsBetweenPresents\ng,1\ng,abc\n",
         ", line 3: \"abc\" in column MsBetweenPresents is not a number"},
        {"16\nnan\n", ", line 2: \"nan\" is not a number"},
        {"16\n#DIV/0!\n", ", line 2: \"#DIV/0!\" is not a number"},
        {"1x6\n16\n", ", line 1: \"1x6\" is not a number"},
        {"16\n-5\n", ", line 2: \"-5\" makes a frame of -5 ms"},
        {"16\n1e300\n", ", line 2: \"1e300\" makes a frame"},
        {"16.5\n1,250\n", ", line 2: \"1,250\" has a ',' where earlier rows have a '.'"},
        {"a,FrameTime\ng,16,5\n", ", line 2: the row has 3 cells and the header 2"},
        {"a,FrameTime\ng\ng,16\n", ", line 2: the row ends before its frame time"},
        {"index,length\n1,16\n", ", line 2: \"1,16\" under \"index,length\" may be one number"},
        {"FPS\n60\n", ", line 2: the heading is \"FPS\""},
        {"frame time (s)\n0.016\n", ", line 2: the heading is"},
        {"Frame, Time (ms)\n1, 50\n2, 40\n", ", line 3: \"40\" in column Time (ms) makes a frame"},
        {"16\n" + std::string(70'000, '1'), ", line 2: the line is longer than the limit"},
        {"a,FrameTime\n", ": there is a header, but no frame"},
        {"0\n0\n", ": every frame takes no time"},
        {"", ": no frame times found"},
        {"dear diary\n", ": no frame times found"},
    }));
    CHECK_THROWS_WITH(read(content), contains("run.csv" + message));
}

TEST_CASE("a file over the size limit is refused unread") {
    struct Huge : std::stringbuf {
        off_type position = 0;

        pos_type seekoff(off_type /*by*/, std::ios::seekdir from,
                         std::ios::openmode /*mode*/) override {
            position = from == std::ios::end ? 9'000'000'000 : position;
            return position;
        }
    } buffer;
    std::istream input(&buffer);
    CHECK_THROWS_WITH(fixstep::testing::read_capture(input, "big.csv"),
                      "big.csv: the file is larger than the limit of 8192 MiB");
}

TEST_CASE("written frames are read back to the nanosecond, however the file is saved", "[slow]") {
    Random random(GENERATE(range(0, 30)));
    Frames frames(1 + random.below(9000));
    std::ostringstream output;
    for (auto& frame : frames) {
        frame = 1ns * random.below(random.chance(0.01) ? 3'600'000'000'000 : 40'000'000);
        fixstep::testing::write_frame_time(output, frame);
    }
    const std::string text = random.chance(0.5) ? output.str() : replaced(output.str(), ".", ",");
    CHECK(read(saved_another_way(text, static_cast<int>(random.below(ways_of_saving)))).frames ==
          frames);
}
