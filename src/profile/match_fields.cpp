#include "profile/match_fields.h"

#include <algorithm>

#include "sim/rules.h"

namespace oiw::profile {
namespace {

constexpr std::array<std::string_view, 4> outcomeWords{"won", "lost", "tied", "left"};

template <typename Field>
bool setIf(bool fits, Field& field, const auto& value) {
    if (fits) field = static_cast<Field>(value);
    return fits;
}

}  // namespace

std::string_view fieldText(const std::string& field) {
    return field;
}

std::string_view fieldText(sim::Mode field) {
    return sim::rulesOf(field).name();
}

std::string_view fieldText(Outcome field) {
    return outcomeWords[static_cast<size_t>(field)];
}

bool setField(std::string& field, std::string_view text) {
    return setIf(text.size() <= maxTextBytes, field, text);
}

bool setField(sim::Mode& field, std::string_view text) {
    const auto mode = sim::findMode(text);
    return setIf(mode.has_value(), field, mode.value_or(field));
}

bool setField(Outcome& field, std::string_view text) {
    const auto* word = std::ranges::find(outcomeWords, text);
    return setIf(word != outcomeWords.end(), field, word - outcomeWords.begin());
}

bool setField(int64_t& field, int64_t number) {
    constexpr int64_t endOfYear9999 = 253402300799;
    return setIf(number >= 0 && number <= endOfYear9999, field, number);
}

bool setField(int& field, int64_t number) {
    return setIf(number >= 0 && number <= INT32_MAX, field, number);
}

bool setField(bool& field, int64_t number) {
    return setIf(number == 0 || number == 1, field, number);
}

}  // namespace oiw::profile
