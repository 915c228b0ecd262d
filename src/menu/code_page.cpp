#include "menu/code_page.h"

#include <array>

#include "base/text.h"
#include "ui/text.h"

namespace oiw::menu {
namespace {

// Bytes 128 to 255 of Windows-1252, 1250 and 1251.
constexpr std::array<std::u32string_view, 3> upperHalves{
    U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
    U"€?‚?„…†‡?‰Š‹ŚŤŽŹ?‘’“”•–—?™š›śťžź\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
    U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙",
    U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—?™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
    U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя",
};

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (ui::takeCharacter(text) == ui::replacementCharacter) return false;
    }
    return true;
}

}  // namespace

CodePage codePageOf(std::string_view language) {
    const std::string name = base::toLower(language);
    if (name == "russian") return CodePage::Cyrillic;
    return name == "polish" || name == "czech" ? CodePage::CentralEuropean : CodePage::Western;
}

std::string decode(std::string_view text, CodePage page) {
    if (isUtf8(text)) return std::string{text};
    std::string decoded;
    for (const char letter : text) {
        const auto byte = static_cast<uint8_t>(letter);
        const char32_t character = byte < 0x80 ? byte : upperHalves[static_cast<size_t>(page)][byte - 0x80];
        const int tail = character < 0x80 ? 0 : character < 0x800 ? 1 : 2;
        constexpr std::array<char32_t, 3> leads{0, 0xC0, 0xE0};
        decoded += static_cast<char>(leads[tail] | character >> (6 * tail));
        for (int left = tail - 1; left >= 0; --left)
            decoded += static_cast<char>(0x80 | (character >> (6 * left) & 0x3F));
    }
    return decoded;
}

std::optional<uint8_t> byteFor(char32_t character, CodePage page) {
    if (character < 0x80) return character;
    const size_t place = upperHalves[static_cast<size_t>(page)].find(character);
    if (place == std::u32string_view::npos) return std::nullopt;
    return 0x80 + place;
}

}  // namespace oiw::menu
