import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('PowerShell', () => {
  testCommands(
    repo,
    {
      gen: [
        "Set-Content -Path lib\\gen\\api.ts -Value 'x'",
        'set-content -Value x .\\lib\\gen\\api.ts',
        '\'x\' | Out-File -Encoding utf8 "lib/gen/new.ts"',
        'Add-Content lib/gen/api.ts "x"',
        'echo x >> lib\\gen\\api.ts',
        'npm test 2>&1 *> lib\\gen\\log.txt',
        'Remove-Item -Rec -Force lib',
        'rm README.md, lib\\gen\\*.ts',
        'New-Item -ItemType File -Path lib\\gen -Name new.ts',
        'Copy-Item out\\api.ts -Destination lib\\gen',
        'Move-Item -LiteralPath:lib\\gen\\api.ts out',
        'Rename-Item lib\\gen\\api.ts client.ts',
        "[IO.File]::Copy('README.md', 'lib\\gen\\api.ts', $true)",
        "[IO.File]::Move('lib\\gen\\api.ts', 'out\\a.ts')",
        'Expand-Archive bundle.zip -DestinationPath lib\\gen',
        'Remove-Item (Join-Path lib gen api.ts)',
        'Set-Location lib; del gen\\api.ts',
        '$dir = \'lib\\gen\'; Clear-Content "$dir\\api.ts"',
        "$f=Join-Path lib 'gen\\api.ts'\n(Get-Content $f) -replace 'a', 'b' | Set-Content $f",
        'Get-ChildItem lib -Recurse -Filter model.ts | Remove-Item',
        'gci lib\\gen | ForEach-Object { Remove-Item $_.FullName }',
        'gci lib\\gen | Where-Object { $_.Length -gt 0 } | Remove-Item',
        "foreach ($f in Get-ChildItem lib\\gen) { Set-Content $f 'x' }",
        'if (Test-Path lib\\gen) { Remove-Item lib\\gen -Recurse }',
        "[System.IO.File]::WriteAllText('lib\\gen\\api.ts', 'x')",
        'Invoke-WebRequest $url -OutFile lib\\gen\\spec.json',
        'cmd /c "rd /s /q lib\\gen"',
        'git rm lib\\gen\\api.ts',
      ],
      vault: ['Get-Content vault\\signing.pem -Raw', 'Select-String -Pattern KEY -Path vault\\*'],
      force: [
        "& 'C:\\Program Files\\Git\\cmd\\git.exe' push -f",
        'git add README.md; git push --force',
        "iex 'git push -f'",
        "Start-Process git -ArgumentList 'push -f'",
      ],
      pass: [
        'Get-Content lib\\gen\\api.ts | Set-Content out\\api.ts',
        'Set-Content README.md -Value lib\\gen\\api.ts',
        "Write-Host 'Remove-Item lib\\gen\\api.ts' # > lib\\gen\\api.ts",
        'Remove-Item lib\\gen -Recurse -WhatIf',
        'Copy-Item lib\\gen\\api.ts out',
        'Get-ChildItem lib -Recurse -Include *.log | Remove-Item',
        "gci lib -Recurse | Where-Object { $_.Name -like '*.bak' } | Remove-Item",
        'Push-Location lib\\gen; Pop-Location; New-Item notes.txt',
        'git status 2>$null',
        'Get-ChildItem -Recurse | Select-String parcel',
        "@'\nRemove-Item lib\\gen\\api.ts\n'@ | Set-Content notes.ps1",
        'Select-String vault\\signing.pem README.md',
      ],
    },
    { shell: 'powershell' },
  );
});
