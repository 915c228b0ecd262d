#include "profile/saved.h"

#include <algorithm>

#include "base/text.h"
#include "sim/card.h"

namespace oiw::profile {

std::string sheetOfMod(std::string_view mod) {
    constexpr size_t longest = 255;
    // A mod is the same one whether it is named or given as a folder.
    mod = mod.substr(0, mod.find_last_not_of("/\\") + 1);
    mod.remove_prefix(mod.find_last_of("/\\") + 1);
    return mod.empty() ? "game" : "mod/" + base::toLower(sim::cutToLetters(mod, longest, longest));
}

int64_t changed(int64_t number, const Change& change) {
    const auto limited = [](int64_t value) { return std::clamp(value, -largestNumber, largestNumber); };
    const int64_t old = limited(number);
    const int64_t operand = limited(change.number);
    switch (change.how) {
    case Change::How::Add: return limited(old + operand);
    case Change::How::Raise: return std::max(old, operand);
    case Change::How::SetBits: return limited(old | operand);
    case Change::How::ClearBits: return limited(old & ~operand);
    case Change::How::Set:
    case Change::How::Text: break;
    }
    return operand;
}

void apply(Sheet& sheet, const Change& change) {
    if (change.how == Change::How::Text) {
        sheet.texts[change.key] = change.text;
    } else {
        int64_t& number = sheet.numbers[change.key];
        number = changed(number, change);
    }
}

}  // namespace oiw::profile
