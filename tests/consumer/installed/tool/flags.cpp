#include <fixstep/program_options.hpp>

int main(int argc, char** argv) {
    return fixstep::program_options::parse(argc, argv).substep_hz == 100 ? 0 : 1;
}
