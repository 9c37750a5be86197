#include <chrono>

#include <fixstep/program_options.hpp>
#include <fixstep/testing.hpp>

int main(int argc, char** argv) {
    const fixstep::Settings settings = fixstep::program_options::parse(argc, argv);
    const auto frame = fixstep::testing::steady(settings.substep_hz).frame_time(0);
    return frame == std::chrono::milliseconds(10) ? 0 : 1;
}
