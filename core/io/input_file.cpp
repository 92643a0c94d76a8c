#include "core/io/input_file.h"

#include "core/base/text.h"
#include "core/io/formats.h"
#include "core/io/text/binary_plist.h"

namespace mote {

InputFile::InputFile(std::string bytes, Path path, LoadOptions options)
    : bytes_(std::move(bytes)), path_(std::move(path)), options_(std::move(options)) {
    if (!isBinaryPlist(bytes_)) return;
    bytes_ = binaryPlistToXml(bytes_);
    report(Severity::Error,
           tr("This is a binary plist, which cocos2d-x reads only on Apple's systems. Saving writes XML."),
           "file-form");
}

std::string InputFile::name() const { return decodeText(stemOf(path_)).utf8; }

const DecodedText& InputFile::text() { return text_ ? *text_ : text_.emplace(decodeText(bytes_, options_.encoding)); }

void InputFile::guessEncoding(std::string_view encoding) {
    text_ = {convertText(bytes_, encoding).text, std::string(encoding), DecodedText::Basis::Guess};
}

std::string_view InputFile::body() {
    const std::string_view whole = text().utf8;
    return trimmed(whole.substr(whole.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0));
}

bool InputFile::looksLikeJson() {
    return body().starts_with('{') || body().starts_with('[') ||
           (lowercase(toText(path_.extension())) == ".json" && !isBlank() && !body().starts_with('<'));
}

Json* InputFile::json() {
    if (!json_ && looksLikeJson()) json_.emplace(parseJson(text().utf8));
    return json_ ? &*json_ : nullptr;
}

const RepairedXml* InputFile::xml() {
    if (!xml_ && !looksLikeJson()) xml_ = repairXml(text().utf8);
    return xml_ && !xml_->root.empty() ? &*xml_ : nullptr;
}

Finding& InputFile::report(Severity severity, std::string message, std::string_view rule) {
    return findings.emplace_back(Finding{.severity = severity, .message = std::move(message), .rule = rule});
}

void InputFile::reportEncoding(bool savesKeepBytes, bool isForGame) {
    using enum DecodedText::Basis;
    if (!text_ || text_->basis == Utf8) return;
    if (text_->basis == Guess) {
        report(
            Severity::Warning,
            tr("Some of the text is not UTF-8, and the file does not say what it is. Mote reads names as {}, {}. "
               "Choose the encoding to convert it (on the command line, with --encoding).",
               text_->encoding,
               savesKeepBytes ? tr("and saving keeps the bytes as they are") : tr("and does not save over the file")),
            "text-encoding")
            .encodingInDoubt = true;
    } else if (isForGame) {
        report(text_->basis == Wide ? Severity::Error : Severity::Warning,
               tr("The text was read as {}, {}. Saving writes UTF-8.", text_->encoding,
                  text_->basis == Wide ? tr("which games cannot load") : tr("and games expect UTF-8")),
               "text-encoding");
    }
}

std::string describeOtherFile(const std::vector<std::string>& keys, std::string_view syntax) {
    const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
    if (std::ranges::any_of(keys, [](const std::string& key) { return key.starts_with("CFBundle"); }))
        return "an application's Info.plist";
    if (has("emitters")) return "the manifest of an export";
    if (has("layers")) return "a JSON file with layers, whose format is not mote";
    if (has("frames")) return "a sprite sheet";
    if (has("animations")) return "a list of sprite animations";
    if (has("itemWidth")) return "a font's character map";
    return tr("a {} file with no maxParticles", syntax);
}

}  // namespace mote
