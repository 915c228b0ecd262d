// Small string helpers. Letter case is ASCII case, as in the game's own files, whatever the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::base {

constexpr char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string toLower(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

std::string_view trim(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);

// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// The runs of characters between white space.
std::vector<std::string_view> words(std::string_view text);

// The whole text must be one finite number, apart from white space around it.
std::optional<float> parseFloat(std::string_view text);
std::optional<int> parseInt(std::string_view text);

// Replaces control characters with '?', so that outside text stays on one line of a log or terminal.
std::string printable(std::string_view text);

}  // namespace oiw::base
