#include <fixstep/detail/base/body_line.hpp>

#include <array>
#include <cstddef>
#include <locale>
#include <ostream>
#include <sstream>
#include <string>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

std::string body_line(int number, int type, ExactNumber x, ExactNumber y, ExactNumber angle,
                      Vec2 velocity, float spin, bool awake) {
    std::ostringstream line;
    line.imbue(std::locale::classic());
    const auto write = [&](const char* before, ExactNumber exact) {
        line.precision(exact.digits);
        line << before << exact.value;
    };

    constexpr std::array<const char*, 3> types{"static", "kinematic", "dynamic"};
    line.precision(4);
    line << "body " << number << ", " << types.at(static_cast<std::size_t>(type)) << ", at ("
         << x.value << ", " << y.value << ')';
    write(": position ", x);
    write(" ", y);
    write("; angle ", angle);
    write("; velocity ", velocity.x);
    write(" ", velocity.y);
    write("; spin ", spin);
    line << "; sleep " << (awake ? "no" : "yes") << '\n';
    return line.str();
}

}  // namespace fixstep::detail
