#pragma once

#include <cstddef>

#include <fixstep/detail/keep/field_count.hpp>
#include <fixstep/detail/keep/parts.hpp>

namespace fixstep::detail {

template <class Visit, class... Fields>
void visit_each(Visit& visit, const Fields&... fields) {
    (visit(fields), ...);
}

/// C++17 can name a struct's members only by a list of exactly the right length.
template <std::size_t Count, class T, class Visit>
void for_each_field([[maybe_unused]] const T& value, [[maybe_unused]] Visit& visit) {
#define FIXSTEP_IF_FIELDS(count, ...)      \
    if constexpr (Count == (count)) {      \
        const auto& [__VA_ARGS__] = value; \
        visit_each(visit, __VA_ARGS__);    \
    }
    FIXSTEP_IF_FIELDS(1, a)
    FIXSTEP_IF_FIELDS(2, a, b)
    FIXSTEP_IF_FIELDS(3, a, b, c)
    FIXSTEP_IF_FIELDS(4, a, b, c, d)
    FIXSTEP_IF_FIELDS(5, a, b, c, d, e)
    FIXSTEP_IF_FIELDS(6, a, b, c, d, e, f)
    FIXSTEP_IF_FIELDS(7, a, b, c, d, e, f, g)
    FIXSTEP_IF_FIELDS(8, a, b, c, d, e, f, g, h)
    FIXSTEP_IF_FIELDS(9, a, b, c, d, e, f, g, h, i)
    FIXSTEP_IF_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    FIXSTEP_IF_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    FIXSTEP_IF_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    FIXSTEP_IF_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    FIXSTEP_IF_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    FIXSTEP_IF_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    FIXSTEP_IF_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    FIXSTEP_IF_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    FIXSTEP_IF_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    FIXSTEP_IF_FIELDS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    FIXSTEP_IF_FIELDS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    FIXSTEP_IF_FIELDS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    FIXSTEP_IF_FIELDS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    FIXSTEP_IF_FIELDS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    FIXSTEP_IF_FIELDS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
#undef FIXSTEP_IF_FIELDS
}

/// Visits the values that a copy of `value` holds: the elements of a standard type, or the members
/// of a plain struct.
template <class T, class Visit>
void for_each_inner(const T& value, Visit visit) {
    if constexpr (has_parts<T>) {
        if constexpr (!holds_only_numbers<T>) {
            Parts<T>::for_each(value, visit);
        }
    } else {
        for_each_field<field_count<T>()>(value, visit);
    }
}

}  // namespace fixstep::detail
