# Runs play.ps1 once for each line of JSON on standard input, and answers with a
# line of JSON. Starting PowerShell costs far more than a test does.
param([Parameter(Mandatory = $true)] [string] $Script)

$ErrorActionPreference = 'Stop'
$replies = [Console]::OpenStandardOutput()

while ($null -ne ($line = [Console]::In.ReadLine())) {
    $request = ConvertFrom-Json -InputObject $line -AsHashtable
    foreach ($key in $request.Env.Keys) { [Environment]::SetEnvironmentVariable($key, $request.Env[$key]) }
    $options = $request.Options
    $output = [Text.StringBuilder]::new()
    $errors = [IO.StringWriter]::new()
    [Console]::SetError($errors)
    $global:LASTEXITCODE = -1
    try {
        $request.Lines | & $Script @options 6>&1 | ForEach-Object {
            $null = $output.Append("$_")
            if (-not $_.MessageData.NoNewLine) { $null = $output.Append("`n") }
        }
    } catch {
        $errors.WriteLine("$_ $($_.ScriptStackTrace)")
    }
    $reply = @{ Out = "$output"; Err = "$errors"; Status = $LASTEXITCODE } | ConvertTo-Json -Compress
    $replies.Write([Text.Encoding]::UTF8.GetBytes("$reply`n"))
}
