#include "server/gun_words.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "install/other_games.h"
#include "sim/attachments.h"

namespace oiw::server {
namespace {

// Whatever is no other part of a class is taken for one, since a client may not know that game's.
bool isAttachmentWord(const std::string& word, const sim::Level& level) {
    if (std::ranges::count(sim::attachmentWords, word) != 0) return true;
    const auto names = [&](const char* ending) {
        return sim::findWeapon(level.weapons, word + ending) != sim::noWeapon;
    };
    if (word.find(':') != std::string::npos || word.starts_with("variant") || names("") || names("_mp"))
        return false;
    try {
        sim::parseLoadout(std::array<std::string_view, 2>{level.weapons[0].name, word}, level);
        return false;
    } catch (const base::Error&) {
        return true;
    }
}

}  // namespace

std::vector<std::string> foldGunWords(std::span<const std::string_view> words, const sim::Level& level) {
    std::vector<std::string> folded;
    for (size_t index = 0; index < words.size(); ++index) {
        std::string& word = folded.emplace_back(base::toLower(words[index]));
        if (!install::OtherName::ofAsset(word)) continue;
        const bool isHeld = sim::findWeapon(level.weapons, word) != sim::noWeapon;
        const std::string whole = word;
        if (word.ends_with("_mp")) word.resize(word.size() - 3);
        std::set<std::string> attachments;
        while (index + 1 < words.size() && isAttachmentWord(base::toLower(words[index + 1]), level))
            attachments.insert(base::toLower(words[++index]));
        for (const std::string& attachment : attachments) word.append("_").append(attachment);
        // A mod's need not end as the games' do.
        word += "_mp";
        if (isHeld && attachments.empty()) word = whole;
    }
    return folded;
}

sim::Loadout parseClass(std::span<const std::string_view> words, const sim::Level& level) {
    const std::vector<std::string> folded = foldGunWords(words, level);
    return sim::parseLoadout(std::vector<std::string_view>{folded.begin(), folded.end()}, level);
}

}  // namespace oiw::server
