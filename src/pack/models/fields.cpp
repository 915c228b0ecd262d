#include "pack/models/fields.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"

namespace oiw::pack {

Fields::Fields(const Statement& statement, size_t positional)
    : statement_{&statement}, positional_{positional}, taken_(statement.arguments.size()) {
    if (positional > taken_.size()) statement.fail(fmt::format("'{}' is cut short", statement.keyword));
    std::fill_n(taken_.begin(), positional, true);
}

std::optional<size_t> Fields::take(std::string_view key) {
    for (size_t index = 0; index < taken_.size(); ++index) {
        if (!taken_[index] && statement_->arguments[index] == key) {
            taken_[index] = true;
            return index;
        }
    }
    return std::nullopt;
}

std::vector<float> Fields::takeNumbers(size_t first, std::string_view key, size_t fewest, size_t most) {
    std::vector<float> values;
    for (size_t index = first; index < taken_.size(); ++index) {
        const std::optional<float> value = base::parseFloat(statement_->arguments[index]);
        if (!value) break;
        if (std::abs(*value) > largestNumber) {
            statement_->fail(fmt::format("'{}' has {}, limit {}", key, *value, largestNumber));
        }
        values.push_back(*value);
        taken_[index] = true;
    }
    if (values.size() < fewest || values.size() > most) {
        const std::string wanted =
            fewest == most ? fmt::format("{}", most) : fmt::format("{} to {}", fewest, most);
        statement_->fail(fmt::format("'{}' takes {} numbers, not {}", key, wanted, values.size()));
    }
    return values;
}

bool Fields::flag(std::string_view key) {
    return take(key).has_value();
}

std::optional<std::string> Fields::name(std::string_view key) {
    const auto index = take(key);
    if (!index) return std::nullopt;
    const std::string& word = statement_->word(*index + 1);
    taken_[*index + 1] = true;
    return word;
}

std::optional<std::pair<std::string, float>> Fields::namedNumber(std::string_view key) {
    const auto index = take(key);
    if (!index) return std::nullopt;
    const std::string& word = statement_->word(*index + 1);
    taken_[*index + 1] = true;
    return std::pair{word, takeNumbers(*index + 2, key, 1, 1)[0]};
}

std::vector<float> Fields::numbers(std::string_view key, size_t fewest, size_t most) {
    const auto index = take(key);
    return index ? takeNumbers(*index + 1, key, fewest, most) : std::vector<float>{};
}

std::vector<float> Fields::leadingNumbers(size_t fewest, size_t most) {
    return takeNumbers(positional_, statement_->keyword, fewest, most);
}

float Fields::number(std::string_view key, float absent, float lowest, float highest) {
    const std::vector<float> values = numbers(key, 1, 1);
    if (values.empty()) return absent;
    if (values[0] < lowest || values[0] > highest) {
        statement_->fail(fmt::format("'{}' must be from {} to {}, not {}", key, lowest, highest, values[0]));
    }
    return values[0];
}

int Fields::count(std::string_view key, int absent, int lowest, int highest) {
    const auto index = take(key);
    if (!index) return absent;
    const int value = statement_->integer(*index + 1, lowest, highest);
    taken_[*index + 1] = true;
    return value;
}

Vec3 Fields::vector(std::string_view key, Vec3 absent) {
    const std::vector<float> values = numbers(key, 3, 3);
    return values.empty() ? absent : Vec3{values[0], values[1], values[2]};
}

Vec3 Fields::extent(std::string_view key, size_t dimensions) {
    std::vector<float> values = numbers(key, 1, dimensions);
    if (values.size() == 1) values.resize(dimensions, float{values[0]});
    if (values.size() != dimensions || *std::ranges::min_element(values) < 0.001F) {
        statement_->fail(fmt::format("'{}' needs a '{}' above zero", statement_->keyword, key));
    }
    values.resize(3, 1);
    return {values[0], values[1], values[2]};
}

anim::Placement Fields::placement() {
    return {rotationOfTurn(vector("turn")), vector("at")};
}

std::vector<std::string> Fields::remaining() {
    std::vector<std::string> words;
    for (size_t index = 0; index < taken_.size(); ++index) {
        if (!taken_[index]) words.push_back(statement_->arguments[index]);
        taken_[index] = true;
    }
    return words;
}

void Fields::finish() {
    const std::vector<std::string> words = remaining();
    if (!words.empty())
        statement_->fail(fmt::format("'{}' does not take '{}'", statement_->keyword, words[0]));
}

}  // namespace oiw::pack
