// Does with a profile what the game does.
#pragma once

#include "profile/classes.h"
#include "profile/identity.h"
#include "profile/record.h"
#include "profile/supply.h"

namespace oiw::test {

inline void liveCareer(profile::Store& store, std::string_view name,
                       std::shared_ptr<const profile::Tables> tables) {
    profile::Profile career{store, name, std::move(tables)};
    career.giveXp(500);
    for (const profile::Challenge& challenge : career.tables().challenges)
        career.advance(challenge.reference, 30);
    addSupplyTime(career, profile::secondsForDrop);
    openDrop(career);
    awardCallingCards(career);
    cardOf(career);
    overviewOf(career);
    career.xpToGo();
    career.matches(0, career.matchCount());
    const profile::CustomClass first = customClass(career, 0);
    wordsOf(career, first);
    choicesFor(career, first, profile::ClassPart::PrimaryAttachment);
    saveClass(career, 0, first);
}

// The least that gives a profile's numbers a meaning.
inline std::shared_ptr<const profile::Tables> smallTables() {
    profile::Tables tables{
        .items = {{"m16", profile::ItemKind::Primary, 25, 3025, "weapon_assault", "M16", "", "", {"reflex"}}},
        .fittings = {{"reflex", false, 2, 4}},
        .ranks = {{.icons = {""}}, {.level = 2, .leastXp = 30, .icons = {""}}},
        .tiers = {{}},
        .challenges = {
            {"ch_marksman_m16", 0, "m16", 501, 2501, 1, {{"I", "", 25, 100, {{"m16", "reflex"}}}}}}};
    for (size_t index = 0; index < tables.namedStats.size(); ++index)
        tables.namedStats[index] = 2301 + static_cast<int>(index);
    return std::make_shared<const profile::Tables>(std::move(tables));
}

}  // namespace oiw::test
