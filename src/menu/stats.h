// The player's numbered stats, by which menus keep classes, unlocks and rank.
#pragma once

#include <array>
#include <string_view>

namespace oiw::menu {

class Stats {
public:
    static constexpr int count = 3498;
    static constexpr int firstWide = 2000;  // those before it are bytes

    Stats() = default;
    virtual ~Stats() = default;
    Stats(const Stats&) = delete;
    Stats& operator=(const Stats&) = delete;

    // An index out of range reads as 0, and takes nothing.
    virtual int get(int index) const = 0;
    virtual void set(int index, int value) = 0;
    // The menus have finished a change.
    virtual void commit() {}
};

inline constexpr int customClasses = 5;
inline constexpr int firstClassStat = 200;
inline constexpr int statsInClass = 10;
// The classes that the custom ones start as.
inline constexpr std::array<std::string_view, customClasses> stockClasses{"assault", "specops", "heavygunner",
                                                                          "demolitions", "sniper"};

}  // namespace oiw::menu
