#include "client/career/character_screen.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "install/content.h"
#include "install/guests.h"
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

void CharacterScreen::listCharacters(sim::CharacterId cursor) {
    const profile::Profile& profile = career_.profile();
    const sim::CharacterId worn = profile::wornCharacter(profile);
    std::vector<sim::Character> all = profile.tables().characters;
    std::erase_if(all, [&](const sim::Character& character) {
        return !profile::holdsCharacter(profile, character.number) &&
               !isInstalled(character, previews_.content());
    });
    const auto placeOf = [](const sim::Character& character) {
        const auto other = install::OtherName::ofAsset(character.game + ":");
        return std::pair{other ? other->game - install::knownGames.data() : 0,
                         -static_cast<int>(character.rarity)};
    };
    std::ranges::stable_sort(all, {}, placeOf);
    std::vector<Row> rows{{.title = "YOURS", .heading = true},
                          {.title = std::string{uniformTitle}, .ticked = worn == 0}};
    listed_ = {0, 0};
    std::string heading = rows.front().title;
    for (const bool held : {true, false}) {
        for (const sim::Character& character : all) {
            if (profile::holdsCharacter(profile, character.number) != held) continue;
            std::string under = held ? "YOURS" : "STILL TO FIND";
            if (!character.game.empty()) under += fmt::format(": {}", gameTitleOf(character));
            if (std::exchange(heading, under) != under) {
                rows.push_back({.title = under, .heading = true});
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
    // Whoever scrolls down the list does not wait for all that they passed. A match needs each of its own.
    const install::Content& content = previews_.content();
    if (std::exchange(lastShown_, inView()) != inView() && content.mapName().empty())
        content.guests().dismissWaiting();
    previews_.showSoldier(easel, {0, captionHeight}, size - Vec2{0, captionHeight}, inView(),
                          previews_.primaryOf(profile::customClass(profile, 0)), spinner_.angles(),
                          shown != nullptr ? glowOf(shown->rarity) : usualGlow);
    easel.fill(Vec2{0}, {size.x, captionHeight}, ink::pane);
    easel.text({12, 17}, shown != nullptr ? shown->title : uniformTitle, type::large, ink::plain, Align::Left,
               size.x - 24);
    if (shown == nullptr) {
        easel.text({12, 38}, "What your side wears on each map.", type::small, ink::quiet);
    } else {
        const float width =
            easel.text({12, 38}, sim::nameOf(shown->rarity), type::small, colourOf(shown->rarity));
        if (!shown->game.empty())
            easel.text({20 + width, 38},
                       fmt::format("{}{}", gameTitleOf(*shown),
                                   isInstalled(*shown, content) ? "" : ", not installed"),
                       type::small, ink::quiet);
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
