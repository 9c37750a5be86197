#include <fixstep/clock.hpp>

#include <chrono>

#ifdef _WIN32

// Declared here as <windows.h> declares them, so that its macros never reach a game that compiles
// this file together with its own. They are all in kernel32, which every program links.
// NOLINTBEGIN
struct _SECURITY_ATTRIBUTES;
union _LARGE_INTEGER;
extern "C" {
__declspec(dllimport) void* __stdcall CreateWaitableTimerExW(_SECURITY_ATTRIBUTES*, const wchar_t*,
                                                             unsigned long, unsigned long);
__declspec(dllimport) int __stdcall SetWaitableTimer(void*, const _LARGE_INTEGER*, long,
                                                     void(__stdcall*)(void*, unsigned long,
                                                                      unsigned long),
                                                     void*, int);
__declspec(dllimport) unsigned long __stdcall WaitForSingleObject(void*, unsigned long);
__declspec(dllimport) int __stdcall CloseHandle(void*);
__declspec(dllimport) void __stdcall Sleep(unsigned long);
}
// NOLINTEND

#else
#include <thread>
#endif

namespace fixstep::detail {

std::chrono::nanoseconds steady_now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

#ifdef _WIN32

namespace {

/// The standard library's sleep wakes on a tick of 15.625 ms. Windows 10 (1803) and later have a
/// finer timer. False if there is none.
bool sleep_finely(std::chrono::nanoseconds time) {
    constexpr unsigned long high_resolution = 0x2;
    constexpr unsigned long may_set_and_wait = 0x100002;
    constexpr unsigned long no_timeout = 0xFFFFFFFF;
    void* timer = CreateWaitableTimerExW(nullptr, nullptr, high_resolution, may_set_and_wait);
    if (timer == nullptr) {
        return false;
    }
    const long long due = -(time.count() + 99) / 100;  // in 100 ns; negative means "from now"
    const bool slept = SetWaitableTimer(timer, reinterpret_cast<const _LARGE_INTEGER*>(&due), 0,
                                        nullptr, nullptr, 0) != 0 &&
                       WaitForSingleObject(timer, no_timeout) == 0;
    CloseHandle(timer);
    return slept;
}

}  // namespace

void steady_sleep_until(std::chrono::nanoseconds deadline) {
    for (auto left = deadline - steady_now(); left.count() > 0; left = deadline - steady_now()) {
        if (!sleep_finely(left)) {
            Sleep(static_cast<unsigned long>(
                std::chrono::ceil<std::chrono::milliseconds>(left).count()));
        }
    }
}

#else

void steady_sleep_until(std::chrono::nanoseconds deadline) {
    std::this_thread::sleep_until(std::chrono::steady_clock::time_point() + deadline);
}

#endif

}  // namespace fixstep::detail
