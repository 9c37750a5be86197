#include <fixstep/detail/keep/class_of.hpp>

#include <cstdlib>
#include <memory>
#include <string>

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

namespace fixstep::detail {

std::string Class::name() const {
    if (mangled_name == nullptr) {
        return "a kept class";
    }
#ifdef _MSC_VER
    return mangled_name;
#else
    const std::unique_ptr<char, void (*)(void*)> text(
        abi::__cxa_demangle(mangled_name, nullptr, nullptr, nullptr), std::free);
    return text ? text.get() : mangled_name;
#endif
}

}  // namespace fixstep::detail
