#include "client/career/character_screen.h"

#include <algorithm>

#include <fmt/core.h>

#include "profile/supply.h"

namespace oiw::client::career {
namespace {

constexpr std::string_view uniformTitle = "Team Uniform";

}  // namespace

CharacterScreen::CharacterScreen(Career& career, Previews& previews) : career_{career}, previews_{previews} {
    addScript("oiwcharacters",
              [this](const std::string&) { listCharacters(profile::wornCharacter(career_.profile())); });
    addScript("oiwwear", [this](const std::string&) {
        if (profile::holdsCharacter(career_.profile(), inView()))
            profile::wearCharacter(career_.profile(), inView());
        listCharacters(inView());
    });
    addWidget(
        Widget::CharacterList, [this](const Easel& easel) { list_.paint(easel); },
        [this](const menu::Touch& touch) { return spinner_.takeStick(touch) || list_.touch(touch); });
    addWidget(
        Widget::CharacterSoldier, [this](const Easel& easel) { paintSoldier(easel); },
        [this](const menu::Touch& touch) { return spinner_.touch(touch); });
}

void CharacterScreen::listCharacters(uint8_t cursor) {
    const profile::Profile& profile = career_.profile();
    const uint8_t worn = profile::wornCharacter(profile);
    std::vector<sim::Character> all = profile.tables().characters;
    std::ranges::stable_sort(all, std::greater{}, &sim::Character::rarity);
    std::vector<Row> rows{{.title = "YOURS", .heading = true},
                          {.title = std::string{uniformTitle}, .ticked = worn == 0}};
    listed_ = {0, 0};
    for (const bool held : {true, false}) {
        const size_t first = rows.size();
        for (const sim::Character& character : all) {
            if (profile::holdsCharacter(profile, character.number) != held) continue;
            if (!held && rows.size() == first) {
                rows.push_back({.title = "STILL TO FIND", .heading = true});
                listed_.push_back(0);
            }
            rows.push_back({.title = character.title,
                            .note = std::string{sim::nameOf(character.rarity)},
                            .colour = colourOf(character.rarity),
                            .locked = !held,
                            .ticked = character.number == worn});
            listed_.push_back(character.number);
        }
    }
    list_.fill(std::move(rows), static_cast<int>(std::ranges::find(listed_, cursor) - listed_.begin()));
}

void CharacterScreen::paintSoldier(const Easel& easel) {
    constexpr float captionHeight = 52;
    const profile::Profile& profile = career_.profile();
    const sim::Character* shown = sim::findCharacter(profile.tables().characters, inView());
    const Vec2 size = easel.size();
    previews_.showSoldier(easel, {0, captionHeight}, size - Vec2{0, captionHeight}, inView(),
                          previews_.primaryOf(profile::customClass(profile, 0)), spinner_.angles(),
                          shown != nullptr ? glowOf(shown->rarity) : usualGlow);
    easel.fill(Vec2{0}, {size.x, captionHeight}, ink::pane);
    easel.text({12, 17}, shown != nullptr ? shown->title : uniformTitle, type::large, ink::plain, Align::Left,
               size.x - 24);
    if (shown == nullptr) {
        easel.text({12, 38}, "What your side wears on each map.", type::small, ink::quiet);
    } else {
        easel.text({12, 38}, sim::nameOf(shown->rarity), type::small, colourOf(shown->rarity));
    }
    const bool isHeld = profile::holdsCharacter(profile, inView());
    easel.text({size.x - 12, 38},
               !isHeld                                       ? "Found in supply drops"
               : profile::wornCharacter(profile) == inView() ? "Worn"
                                                             : "",
               type::small, ink::accent, Align::Right);
    spinner_.paint(easel);
}

}  // namespace oiw::client::career
