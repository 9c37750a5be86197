#pragma once

#include <chrono>
#include <type_traits>
#include <utility>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep {

class Elapsed;

namespace detail {

/// Infinity is no frame time, but it is a period.
bool is_endless(const Elapsed& time);

/// A float can't hold 1/60, so the float nearest to a whole number of substeps stands for that
/// number. Taken at face value, its rounding error would add or skip a substep in time.
double seconds_snapped_to(const Elapsed& time, double substep);

/// For a constructor whose only job is to say what is wrong with a bare integer.
template <class Whole>
constexpr double refuse_as_time() {
    static_assert(!std::is_integral_v<Whole>,
                  "fixstep: a bare integer is no time, since it could be seconds or milliseconds. "
                  "For ten seconds, write 10.0 or 10s");
    return 1;
}
}  // namespace detail

/// The time that a frame took: seconds as `float` or `double`, any `std::chrono::duration`, or an
/// `sf::Time`. A bare integer doesn't compile, since 16 is too easily milliseconds.
///
/// Negative, NaN and infinite times count as none, and huge ones saturate at about 30 years.
class Elapsed {
public:
    template <class Seconds, std::enable_if_t<std::is_floating_point_v<Seconds>, int> = 0>
    Elapsed(Seconds seconds)
        : seconds_(usable(static_cast<long double>(seconds))),
          from_float_(std::is_same_v<Seconds, float>),
          endless_(seconds > 1 && seconds_ == 0) {}

    template <class Rep, class Period>
    Elapsed(std::chrono::duration<Rep, Period> time)
        : seconds_(usable(std::chrono::duration<long double>(time).count())),
          from_float_(std::is_same_v<Rep, float>),
          endless_(std::chrono::duration<long double>(time).count() > 1 && seconds_ == 0) {}

    /// An `sf::Time`, known by its shape so that the core needs no SFML.
    template <class Time, class = decltype(std::declval<const Time&>().asMicroseconds())>
    Elapsed(const Time& time) : Elapsed(std::chrono::microseconds(time.asMicroseconds())) {}

    [[nodiscard]] double seconds() const { return seconds_; }

private:
    friend double detail::seconds_snapped_to(const Elapsed& time, double substep);
    friend bool detail::is_endless(const Elapsed& time);

    static double usable(long double seconds);

    double seconds_;
    bool from_float_;
    bool endless_;
};

}  // namespace fixstep
