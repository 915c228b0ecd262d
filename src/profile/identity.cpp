#include "profile/identity.h"

#include <algorithm>

#include "profile/supply.h"

namespace oiw::profile {
namespace {

constexpr auto identityPart = Profile::Part::Common;
constexpr std::string_view hexDigits = "0123456789abcdef";

// A digit for each cell, row by row.
std::string emblemText(const sim::Emblem& emblem) {
    std::string text;
    for (int cell = 0; cell < sim::Emblem::side * sim::Emblem::side; ++cell)
        text += hexDigits[emblem.at(cell % sim::Emblem::side, cell / sim::Emblem::side)];
    return text;
}

sim::Emblem emblemOfText(std::string_view text) {
    constexpr int cells = sim::Emblem::side * sim::Emblem::side;
    if (text.size() != cells || text.find_first_not_of(hexDigits) != std::string_view::npos)
        return sim::stockEmblem(0);
    sim::Emblem emblem;
    for (int cell = 0; cell < cells; ++cell)
        emblem.paint(cell % sim::Emblem::side, cell / sim::Emblem::side,
                     static_cast<int>(hexDigits.find(text[cell])));
    return emblem;
}

bool hasReached(const Profile& profile, const CallingCard& card) {
    return profile.stat(card.stat) >= card.target || card.target == 0;
}

bool isNotedEarned(const Profile& profile, int callingCard) {
    return callingCard == 0 || (profile.number(identityPart, "calling_cards") >> callingCard & 1) != 0;
}

}  // namespace

Identity identityOf(const Profile& profile) {
    const std::string_view name = profile.text(identityPart, "name");
    const int64_t card = profile.number(identityPart, "calling_card");
    return {
        .name = sim::cutToLetters(name.empty() ? profile.name() : name, maxNameLetters, sim::maxNameBytes),
        .clan = sim::cutToLetters(profile.text(identityPart, "clan"), sim::maxClanLetters, sim::maxClanBytes),
        .emblem = emblemOfText(profile.text(identityPart, "emblem")),
        .callingCard = card > 0 && card < sim::callingCardCount ? static_cast<int>(card) : 0};
}

void setIdentity(Profile& profile, const Identity& wanted) {
    const Profile::Together together{profile};
    const Identity old = identityOf(profile);
    const auto put = [&](std::string key, std::string text) {
        profile.change(identityPart,
                       {.key = std::move(key), .how = Change::How::Text, .text = std::move(text)});
    };
    if (wanted.name != old.name)
        put("name", sim::cutToLetters(wanted.name, maxNameLetters, sim::maxNameBytes));
    put("clan", sim::cutToLetters(wanted.clan, sim::maxClanLetters, sim::maxClanBytes));
    if (wanted.emblem != old.emblem) put("emblem", emblemText(wanted.emblem));
    if (wanted.callingCard != old.callingCard && hasEarned(profile, wanted.callingCard))
        profile.change(identityPart, {"calling_card", Change::How::Set, wanted.callingCard});
}

bool hasEarned(const Profile& profile, int callingCard) {
    return callingCard >= 0 && callingCard < sim::callingCardCount &&
           (isNotedEarned(profile, callingCard) || hasReached(profile, callingCards[callingCard]));
}

void awardCallingCards(Profile& profile) {
    for (int index = 0; index < sim::callingCardCount; ++index) {
        const CallingCard& card = callingCards[index];
        if (isNotedEarned(profile, index) || !hasReached(profile, card)) continue;
        profile.change(identityPart, {"calling_cards", Change::How::SetBits, int64_t{1} << index});
        profile.tell({.kind = News::Kind::CallingCard,
                      .title = "Calling Card Earned!",
                      .text = std::string{card.title},
                      .icon = std::string{card.material}});
    }
}

sim::Card cardOf(const Profile& profile) {
    Identity identity = identityOf(profile);
    return {.clan = std::move(identity.clan),
            .rank = static_cast<uint8_t>(profile.rank()),
            .prestige = static_cast<uint8_t>(std::clamp(profile.stat(Stat::Prestige), 0, sim::maxPrestige)),
            .callingCard = static_cast<uint8_t>(identity.callingCard),
            .character = wornCharacter(profile),
            .emblem = identity.emblem};
}

}  // namespace oiw::profile
