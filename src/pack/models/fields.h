// The named values of one statement, in any order: `box at 1 0 2 size 4 4 1 bevel 0.1`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "anim/placement.h"
#include "pack/source.h"

namespace oiw::pack {

class Fields {
public:
    // No length, angle or time in a source is larger, which keeps all arithmetic on them finite.
    static constexpr float largestNumber = 10000;

    // The first `positional` arguments are not fields.
    explicit Fields(const Statement& statement, size_t positional = 0);

    const Statement& statement() const { return *statement_; }

    bool flag(std::string_view key);
    std::optional<std::string> name(std::string_view key);

    // The numbers that follow a key: none if it is absent, else from `fewest` to `most`.
    std::vector<float> numbers(std::string_view key, size_t fewest, size_t most);
    // The numbers that follow the positional arguments.
    std::vector<float> leadingNumbers(size_t fewest, size_t most);

    float number(std::string_view key, float absent, float lowest = -largestNumber,
                 float highest = largestNumber);
    int count(std::string_view key, int absent, int lowest, int highest);
    Vec3 vector(std::string_view key, Vec3 absent = Vec3{0});
    // Required and above zero. One number stands for all `dimensions`; the rest of the result is 1.
    Vec3 extent(std::string_view key, size_t dimensions);
    // From `at X Y Z` and `turn PITCH YAW ROLL`.
    anim::Placement placement();

    // `KEY NAME NUMBER`.
    std::optional<std::pair<std::string, float>> namedNumber(std::string_view key);

    // The words that nothing has asked for.
    std::vector<std::string> remaining();
    // Fails if there are any: a misspelt key must not pass in silence.
    void finish();

private:
    std::optional<size_t> take(std::string_view key);
    std::vector<float> takeNumbers(size_t first, std::string_view key, size_t fewest, size_t most);

    const Statement* statement_;
    size_t positional_;
    std::vector<bool> taken_;
};

inline Quat rotationOfTurn(Vec3 pitchYawRoll) {
    return anim::rotationOf(Angles{pitchYawRoll.x, pitchYawRoll.y, pitchYawRoll.z});
}

}  // namespace oiw::pack
