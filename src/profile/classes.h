// The five custom classes. They lie in the stats that CoD4's own menus use, so either set of menus can change
// them. What those cannot hold is kept beside them: a name, a gun's further attachments, and other games'
// weapons. In the place of such a one, the stats hold one of CoD4's.
#pragma once

#include <functional>

#include "profile/profile.h"
#include "sim/loadout.h"
#include "sim/variants.h"

namespace oiw::profile {

struct FittedGun {
    std::string gun;                       // an Item's reference
    std::vector<std::string> attachments;  // in the order of sim::attachmentWords; another game's, sorted

    bool has(std::string_view attachment) const;
    // Its name in a match: "m4_reflex_silencer_mp".
    std::string weapon() const;
    bool operator==(const FittedGun&) const = default;
};

// An empty reference is none.
struct CustomClass {
    std::string name;
    FittedGun primary;
    FittedGun secondary;
    std::string camo;
    std::array<std::string, 3> perks;
    std::string special;
    std::string frag;  // another game's grenade, in the place of CoD4's

    // A grip or a launcher has the first perk's place.
    bool firstPerkIsTaken() const;
    bool operator==(const CustomClass&) const = default;
};

// clang-format off
enum class ClassPart : uint8_t {
    Primary, PrimaryAttachment, Secondary, SecondaryAttachment, Perk1, Perk2, Perk3, Special, Camo, Frag,
};
// clang-format on

inline constexpr size_t maxClassNameLetters = 16;

// `slot` is from 0. The class is always a legal one.
CustomClass customClass(const Profile& profile, int slot);
CustomClass stockClass(const Tables& tables, int slot);
// Throws for a class that holds something locked which it did not hold before.
void saveClass(Profile& profile, int slot, const CustomClass& wanted);

// A line of a list to choose from.
struct Choice {
    std::string reference;  // empty for none
    std::string title;
    std::string description;
    std::string icon;
    std::string group;  // of a gun: "weapon_smg"
    Unlock unlock;      // for Profile::markSeen and Tables::requirementOf
    bool open = true;
    bool isNew = false;
    bool chosen = false;
};

// CoD4's, and then those of the other games that the tables have.
std::vector<Choice> choicesFor(const Profile& profile, const CustomClass& of, ClassPart part);

// The class with that choice made, and without whatever no longer goes with it. An attachment that the gun
// has comes off, and an empty one takes all off. Locks are not asked, so that a locked choice can be
// previewed.
CustomClass withChoice(const Tables& tables, CustomClass of, ClassPart part, std::string_view reference);

// As the `class` command takes them, with the variants that the profile has equipped.
std::vector<std::string> wordsOf(const Profile& profile, const CustomClass& of);
// The names in a match of those that are other games', such as "t5:ak47_reflex_mp".
std::vector<std::string> namesOfOtherWeapons(const CustomClass& of);
// The name of the weapon that takes the place of another game's, or nothing to leave it out.
using StandIn = std::function<std::string(std::string_view)>;
// Throws if the level lacks one of its weapons, and nothing stands in for it.
sim::Loadout loadoutOf(const Profile& profile, const CustomClass& of, const sim::Level& level,
                       const StandIn& standIn = {});
CustomClass classOf(const Tables& tables, const sim::Loadout& loadout,
                    std::span<const assets::Weapon> weapons);

// Any class, such as a stock one, with the variants that the profile has equipped for its guns.
sim::Loadout withVariants(const Profile& profile, sim::Loadout loadout,
                          std::span<const assets::Weapon> weapons);

// The lengths of a gun's bars, from 0 to 1 and by sim::Quality, worked out from its real figures.
std::array<float, sim::qualities.size()> attributesOf(const assets::Weapon& weapon,
                                                      sim::VariantId variant = 0);

}  // namespace oiw::profile
