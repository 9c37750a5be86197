#pragma once

#include <memory>
#include <utility>

#include <fixstep/stepping/detail/handle.hpp>

namespace fixstep::detail {

/// Finds a stepper that may have been moved. Backstage::link_to makes one.
template <class Stepper>
class Link {
public:
    Link(std::weak_ptr<Handle*> handle, Stepper* (*as_stepper)(Handle*))
        : handle_(std::move(handle)), as_stepper_(as_stepper) {}

    /// Null once the stepper is destroyed or replaced.
    [[nodiscard]] Stepper* get() const {
        const auto handle = handle_.lock();
        return handle ? as_stepper_(*handle) : nullptr;
    }

private:
    std::weak_ptr<Handle*> handle_;
    Stepper* (*as_stepper_)(Handle*);  // only a friend of the stepper may cast to it
};

}  // namespace fixstep::detail
