// One player's traits, as a file of `key = value` lines. A trait that it leaves out stays the usual one.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/random.h"
#include "bots/traits.h"

namespace oiw::bots {

inline constexpr int profileVersion = 1;
inline constexpr size_t maxProfileBytes = size_t{64} << 10;

class Profile {
public:
    bool empty() const;
    std::optional<float> operator[](float Traits::*member) const;
    // The value is brought within the trait's range.
    void set(float Traits::*member, float value);

    bool operator==(const Profile&) const = default;

private:
    std::array<std::optional<float>, sizeof(Traits) / sizeof(float)> values_;  // as in `traitFields`
};

// Throws, naming `source` and the line, for an unknown key, a value out of range or a later version.
Profile readProfile(std::string_view bytes, std::string_view source);
// Each trait has its explanation. Those left out are comments that show the usual value.
std::string writeProfile(const Profile& profile);

// At skill 0.5 these are the profile's own. Other skills scale them as they scale the usual traits.
Traits traitsFor(float skill, const Profile& profile);
// The same, with the profile's traits a little off, as they differ from one bot to the next.
Traits traitsFor(float skill, const Profile& profile, base::Random random);

}  // namespace oiw::bots
