#pragma once

#include "core/image/image_pool.h"
#include "core/io/load_options.h"
#include "core/io/text/json_text.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/xml_repair.h"
#include "core/model/finding.h"

namespace mote {

// A file that is being opened. Each format looks at it in the form that suits it, and no form is made twice.
class InputFile {
public:
    // A binary plist is taken as its XML.
    InputFile(std::string bytes, Path path, LoadOptions options);

    const Path& path() const { return path_; }
    // Empty if it is in none.
    Path folder() const { return path_.parent_path(); }
    // For an effect that has no name of its own.
    std::string name() const;
    const LoadOptions& options() const { return options_; }
    Projects& projects() const { return *options_.projects; }
    const std::string& bytes() const { return bytes_; }

    const DecodedText& text();
    bool isBlank() { return body().empty(); }
    // Without parsing it.
    bool isJsonList() { return body().starts_with('['); }
    // Reads it by another guess.
    void guessEncoding(std::string_view encoding);
    // Null unless it looks like JSON. Throws Error if it is not valid then.
    Json* json();
    // Null if it looks like JSON, or has no element.
    const RepairedXml* xml();

    // Adds a finding about the file as a whole.
    Finding& report(Severity severity, std::string message, std::string_view rule);
    // Adds one if its text was not UTF-8.
    void reportEncoding(bool savesKeepBytes, bool isForGame);

    Findings findings;
    ImagePool images;

private:
    std::string_view body();
    bool looksLikeJson();

    std::string bytes_;
    Path path_;
    LoadOptions options_;
    std::optional<DecodedText> text_;
    std::optional<Json> json_;
    std::optional<RepairedXml> xml_;
};

// What a file with these keys at its top is, if it is no effect. `syntax` is such as "JSON".
std::string describeOtherFile(const std::vector<std::string>& keys, std::string_view syntax);

}  // namespace mote
