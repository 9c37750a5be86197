#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <locale>
#include <sstream>
#include <string>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// 64-bit FNV-1a over the bits of numbers, lowest byte first.
class Hash {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        (add_one(numbers), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    template <class Number>
    void add_one(Number number) {
        std::conditional_t<sizeof number == 4, std::uint32_t, std::uint64_t> bits = 0;
        static_assert(sizeof bits == sizeof number);
        std::memcpy(&bits, &number, sizeof bits);
        for (unsigned shift = 0; shift < 8 * sizeof bits; shift += 8) {
            hash_ = (hash_ ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
        }
    }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

/// One line of a snapshot. `type` is a b2BodyType, which has the same values in every Box2D.
template <class Position, class Angle>
std::string body_line(int number, int type, Position position, Angle angle, Vec2 velocity,
                      float spin, bool awake) {
    std::ostringstream line;
    line.imbue(std::locale::classic());
    line.precision(4);
    line << "body " << number << ", "
         << (type == 0   ? "static"
             : type == 1 ? "kinematic"
                         : "dynamic")
         << ", at (" << position.x << ", " << position.y << "): ";
    line.precision(std::numeric_limits<decltype(position.x)>::max_digits10);
    line << "position " << position.x << ' ' << position.y << "; angle ";
    line.precision(std::numeric_limits<Angle>::max_digits10);
    line << angle;
    line.precision(std::numeric_limits<float>::max_digits10);
    line << "; velocity " << velocity.x << ' ' << velocity.y << "; spin " << spin << "; sleep "
         << (awake ? "no" : "yes") << '\n';
    return line.str();
}

}  // namespace fixstep::detail
